#include "interface/report/verdicts/proof.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "interface/report/explain/explanation.hpp"
#include "interface/report/output/json.hpp"
#include "interface/report/verdicts/summary.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/proof/checker/subject.hpp"
#include "runtime/claim/print.hpp"

namespace vecgame {
namespace {

constexpr const char* every_input_text = "every n >= 1";

Json counterexample_json(const Theorem& theorem, const Ruling& ruling) {
  if (ruling.verdict != Proof::Verdict::fails) return {};
  if (theorem.domain.empty()) return Json::exact(read_digits(ruling.counterexample));
  std::vector<Json> position;
  position.reserve(ruling.position.size());
  for (const std::string& entry : ruling.position)
    position.push_back(Json::exact(read_digits(entry)));
  return position;
}

std::string claim_of(const Theorem& theorem, const Ruling& ruling) {
  return claim_text(theorem.claim.empty() ? ruling.claim : theorem.claim);
}

JsonObject ruling_json(const Output& output, const Game& game, const Theorem& theorem,
                       const Ruling& ruling) {
  std::vector<std::vector<Json>> domain;
  for (const auto& [first, last] : ranges_of(theorem, game))
    domain.push_back({Json(first), last ? Json(*last) : Json()});
  const std::string claim = claim_of(theorem, ruling);
  JsonObject object;
  object.add("verdict", verdict_name(ruling));
  object.add("counterexample", counterexample_json(theorem, ruling));
  object.add("claim", claim.empty() ? Json() : Json(claim)).add("domain", domain);
  if (!theorem.filter.empty()) object.add("where", claim_text(theorem.filter));
  if (theorem.misere) object.add("misere", true);
  if (!ruling.reason.empty()) object.add("reason", output.reason({ruling.limit, ruling.reason}));
  return object;
}

// "every position (0.., 1..9, 0)", or in a program's state, "every position S3: a=0.. b=1".
std::string domain_text(const NamedGame& named, const std::vector<OpenRange>& domain) {
  const std::size_t registers = std::min(named.states.registers, domain.size());
  std::vector<std::string> entries;
  Position code;
  bool has_one_state = true;
  for (const auto& [first, last] : domain) {
    has_one_state = has_one_state && (entries.size() < registers || last == first);
    entries.push_back(last ? range_text({first, *last}) : fmt::format("{}..", first));
    code.push_back(first);
  }
  const StateNames::Entry* state = has_one_state ? named.states.find(code) : nullptr;
  if (state == nullptr) return fmt::format("every position ({})", fmt::join(entries, ", "));
  std::string text = fmt::format("every position {}:", state->text());
  for (std::size_t i = 0; i < registers; ++i)
    text += fmt::format(" {}={}", name_text(named.game.coordinates()[i]), entries[i]);
  return text;
}

Status print_verdict(const Output& output, std::string_view positions, const Theorem& theorem,
                       const Ruling& ruling) {
  const std::string claim = claim_of(theorem, ruling);
  const std::string_view play = theorem.misere ? " in misere play" : "";
  if (ruling.verdict == Proof::Verdict::proved) {
    output.print("proved: for {}{}{}{}, {} wins {}, and otherwise loses\n", positions,
                   theorem.filter.empty() ? "" : " where ", claim_text(theorem.filter), play,
                   theorem.domain.empty() ? "the first player" : "the player to move",
                   claim.empty() ? "on the set that was found" : "if " + claim);
  } else if (ruling.verdict == Proof::Verdict::fails) {
    output.print("fails at {}{}{}: {}, against the claim {}\n",
                   theorem.domain.empty() ? "n = " : "", ruling.counterexample, play,
                   in_words(ruling.found), claim);
  } else {
    output.print("{}: {}\n", verdict_name(ruling),
                   output.reason({ruling.limit, ruling.reason}));
  }
  return status_of(ruling);
}

void print_refuting_play(const Output& output, const NamedGame& named, const Theorem& theorem,
                         const Ruling& ruling, const Program* program, const Budget& budget) {
  std::vector<Range> ranges(named.game.dimension());
  for (std::size_t i = 0; i < ruling.position.size(); ++i) {
    const BigInt number = read_digits(ruling.position[i]);
    if (number > max_entry) return;
    ranges[i].first = ranges[i].last = static_cast<std::int64_t>(number);
  }
  const bool is_moved = !theorem.misere && named.as_played(ranges) != ranges;
  const Starts starts{Box(named.game, ranges), theorem.domain.empty(), is_moved ? &named : nullptr};
  Telling telling{program};
  // A draw is against every claim, so it does not tell what this one says.
  if (ruling.found != Outcome::draw)
    telling.claimed = {"the claim " + claim_of(theorem, ruling), ruling.found == Outcome::loss};
  print_counterexample(output, named, starts, starts.box.at(0), ruling.found, telling,
                       theorem.misere, budget);
}

}  // namespace

const char* verdict_name(const Ruling& ruling) {
  return std::array{"proved", "fails", "undecided",
                    "invalid"}[static_cast<std::size_t>(ruling.verdict)];
}

Status status_of(const Ruling& ruling) {
  if (ruling.verdict == Proof::Verdict::undecided) return Status::undecided;
  return ruling.verdict == Proof::Verdict::proved ? Status::done : Status::fails;
}

Status print_ruling(const Output& output, std::string_view claim, const Ruling& ruling) {
  return print_verdict(output, every_input_text, {std::string(claim)}, ruling);
}

Status print_ruling(const Output& output, const NamedGame& named, const Theorem& theorem,
                      const Ruling& ruling) {
  return print_verdict(
      output, theorem.domain.empty() ? every_input_text : domain_text(named, theorem.domain),
      theorem, ruling);
}

Status report_proof(const Output& output, const NamedGame& named, const Theorem& theorem,
                      const Ruling& ruling, const Program* program, const Budget& budget,
                      const JsonObject& more) {
  if (output.wants_json) {
    output.write(ruling_json(output, named.game, theorem, ruling).add(more).text());
    return status_of(ruling);
  }
  print_ruling(output, named, theorem, ruling);
  if (ruling.verdict == Proof::Verdict::fails)
    print_refuting_play(output, named, theorem, ruling, program, budget);
  try {
    if (ruling.verdict == Proof::Verdict::proved)
      output.write(summarise(read_certificate(Source("the proof", ruling.certificate)),
                               named.states, budget));
  } catch (const OutOfReach& reach) {
    output.remark("the lemmas are not shown: " + output.reason(reach.obstacle()));
  }
  return status_of(ruling);
}

Status report_check(const Output& output, const Certificate& certificate,
                      const Ruling& ruling) {
  Game game = certificate.game;
  const Theorem theorem = certificate.theorem();
  if (output.wants_json) {
    output.write(
        ruling_json(output, game, theorem, ruling).add("tuples", game.tuples()).text());
    return status_of(ruling);
  }
  // A file's `expect` line speaks of every input, in normal play.
  const bool is_plain = theorem.domain.empty() && theorem.filter.empty() && !theorem.misere;
  game.expect = is_plain ? claim_text(theorem.claim) : "";
  output.print("# {}\n{}", size_text(game), write_game(game));
  return print_ruling(output, {game}, theorem, ruling);
}

}  // namespace vecgame
