#include "compiler/report/ruling.hpp"

#include <array>

#include "compiler/report/explanation.hpp"
#include "compiler/report/json.hpp"
#include "compiler/report/summary.hpp"
#include "compiler/report/words.hpp"

namespace vecgame {
namespace {

JsonObject ruling_json(const Audience& audience, const Game& game, std::string_view claim,
                       const Ruling& ruling) {
  std::vector<std::vector<Json>> domain(game.dimension(), {Json(0), Json(0)});
  domain[0] = {1, Json()};
  JsonObject object;
  object.add("verdict", verdict_name(ruling));
  object.add("counterexample", ruling.verdict == Proof::Verdict::fails
                                   ? Json::exact(read_digits(ruling.counterexample))
                                   : Json());
  object.add("claim", claim).add("domain", domain);
  if (!ruling.reason.empty()) object.add("reason", audience.reason({ruling.limit, ruling.reason}));
  return object;
}

void print_refuted_input(const Audience& audience, const NamedGame& named, std::string_view claim,
                         const Ruling& ruling, const Program* program, const Budget& budget) {
  const Natural number = read_digits(ruling.counterexample);
  if (number > max_entry) return;
  const auto input = static_cast<std::int64_t>(number);
  const Starts starts{Box(named.game, Range{input, input}), true};
  Telling telling{program};
  // A draw is against every claim, so it does not tell what this one says.
  if (ruling.found != Outcome::draw)
    telling.claimed = {std::string(claim), ruling.found == Outcome::loss};
  print_counterexample(audience, named, starts, starts.box.at(0), ruling.found, telling, false,
                       budget);
}

}  // namespace

const char* verdict_name(const Ruling& ruling) {
  return std::array{"proved", "fails", "undecided",
                    "invalid"}[static_cast<std::size_t>(ruling.verdict)];
}

Standing standing_of(const Ruling& ruling) {
  if (ruling.verdict == Proof::Verdict::undecided) return Standing::undecided;
  return ruling.verdict == Proof::Verdict::proved ? Standing::done : Standing::fails;
}

Standing print_ruling(const Audience& audience, std::string_view claim, const Ruling& ruling) {
  if (ruling.verdict == Proof::Verdict::proved) {
    audience.print("proved: for every n >= 1, the first player wins if {}, and otherwise loses\n",
                   claim);
  } else if (ruling.verdict == Proof::Verdict::fails) {
    audience.print("fails at n = {}: {}, against the claim {}\n", ruling.counterexample,
                   in_words(ruling.found), claim);
  } else {
    audience.print("{}: {}\n", verdict_name(ruling),
                   audience.reason({ruling.limit, ruling.reason}));
  }
  return standing_of(ruling);
}

Standing report_proof(const Audience& audience, const NamedGame& named, std::string_view claim,
                      const Ruling& ruling, const Program* program, const Budget& budget) {
  if (audience.wants_json) {
    audience.write(ruling_json(audience, named.game, claim, ruling).text());
    return standing_of(ruling);
  }
  print_ruling(audience, claim, ruling);
  if (ruling.verdict == Proof::Verdict::fails)
    print_refuted_input(audience, named, claim, ruling, program, budget);
  try {
    if (ruling.verdict == Proof::Verdict::proved)
      audience.write(summarise(read_certificate(Source("the proof", ruling.certificate)),
                               named.states, budget));
  } catch (const OutOfReach& reach) {
    audience.remark("the lemmas are not shown: " + audience.reason(reach.obstacle()));
  }
  return standing_of(ruling);
}

Standing report_check(const Audience& audience, const Certificate& certificate,
                      const Ruling& ruling) {
  Game game = certificate.game;
  game.expect = certificate.claim;
  if (audience.wants_json) {
    audience.write(
        ruling_json(audience, game, game.expect, ruling).add("tuples", game.tuples()).text());
    return standing_of(ruling);
  }
  audience.print("# {}\n{}", size_text(game), write_game(game));
  return print_ruling(audience, game.expect, ruling);
}

}  // namespace vecgame
