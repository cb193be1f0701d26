#include "runtime/proof/finder/honest_prover.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "runtime/engines/plan/potential.hpp"
#include "runtime/proof/automata/number_sets.hpp"
#include "runtime/proof/checker/checker.hpp"

namespace vecgame {
namespace {

// The cheats may add without end to a coordinate that is not a counter of the proof.
constexpr std::size_t max_lifted_lemmas = 50'000;
constexpr std::size_t max_citations = 5'000'000;
constexpr double work_per_citation = 600;

// Turns a certificate of the restated game into one of the original game. Each lemma keeps its
// automaton. A lost lemma must now meet every cheat, so the position after it gets a won lemma, and
// the dead control after its answer a lost one. All of them then get a new potential.
class Lifting {
 public:
  Lifting(const Game& game, RestatedGame& restated, const Certificate& proved, const Budget& budget)
      : restated_(restated),
        honest_(*restated.honest),
        proved_(proved),
        budget_(budget),
        memory_(budget),
        lifted_{.game = game, .base = proved.base} {}

  // Null if that fails. The result is only a guess until the checker has seen it.
  std::optional<Certificate> run() && {
    if (proved_.counters.back() >= honest_.counters().size()) return std::nullopt;
    for (const std::size_t counter : proved_.counters)
      lifted_.counters.push_back(honest_.counters()[counter]);
    if (std::ranges::count(lifted_.counters, 1U) > 0) lifted_.modulus = honest_.modulus();
    copy_lemmas();
    for (std::size_t number = 0; number < lifted_.lemmas.size(); ++number) {
      if (number == max_lifted_lemmas || citations_.size() > max_citations) return std::nullopt;
      memory_.require(number * 4 * sizeof(Lemma) + 3 * citations_.size() * sizeof(PlaneEdge));
      cite_from(number);
    }
    const std::optional<Potential> potential =
        find_potential(lifted_.counters.size(), lifted_.lemmas.size(), citations_, budget_);
    if (!potential) return std::nullopt;

    lifted_.weights.assign(potential->weights.begin(),
                           potential->weights.begin() + std::ssize(lifted_.counters));
    std::vector<Lemma> ordered;
    for (const std::size_t number : potential->tie_order()) {
      ordered.push_back(std::move(lifted_.lemmas[number]));
      ordered.back().offset = potential->offset_of(number);
    }
    lifted_.lemmas = std::move(ordered);
    return std::move(lifted_);
  }

 private:
  // A move from the control of a lemma.
  struct Option {
    Position control;
    Point change{};
  };

  Control control_of(const Position& position) { return honest_.split(position).control; }

  // A dead control keeps its lemmas too, since the theorem may be about it.
  void copy_lemmas() {
    std::map<Position, Control> by_code;
    for (const auto& [control, code] : restated_.codes) by_code[code] = control;
    const auto counters = std::ssize(honest_.counters());
    for (Lemma lemma : proved_.lemmas) {
      const Position values(lemma.control.begin(), lemma.control.begin() + counters);
      std::fill_n(lemma.control.begin(), counters, 0);
      lemma.control = honest_.join({by_code.at(lemma.control), values});
      for (std::size_t& move : lemma.moves) move = restated_.original_moves[move];
      honest_lemmas_[lemma.control].push_back(lifted_.lemmas.size());
      lifted_.lemmas.push_back(std::move(lemma));
    }
  }

  // Null if the move is illegal whatever the counters of the proof hold.
  std::optional<Option> option(const Position& control, std::size_t move) const {
    Option option{after(control, lifted_.game.tuples()[move])};
    std::ranges::copy(lifted_.take_counters(option.control), option.change.begin());
    return std::ranges::min(option.control) >= 0 ? std::optional(std::move(option)) : std::nullopt;
  }

  void cite_from(std::size_t number) {
    const Position control = lifted_.lemmas[number].control;
    const bool is_won = lifted_.lemmas[number].is_won;
    std::vector<std::size_t> moves = lifted_.lemmas[number].moves;
    if (!is_won && !is_origin(number)) {
      moves.resize(lifted_.game.tuples().size());
      std::iota(moves.begin(), moves.end(), 0);
    }
    budget_.charge(work_per_citation * static_cast<double>(moves.size()));
    budget_.check();
    for (const std::size_t move : moves) {
      const std::optional<Option> next = option(control, move);
      if (!next) continue;
      const auto cite = [&](std::size_t other) {
        citations_.push_back({number, other, next->change});
      };
      if (!is_won &&
          std::ranges::count(honest_.exits(control_of(control)), move, &Exit::move) == 0) {
        cite(refuting_lemma(*next, honest_.answers(control_of(control), static_cast<Move>(move))));
      } else if (is_won && honest_.is_dead(control_of(next->control))) {
        cite(cheat_lemma(next->control, {}, {}));
      } else if (!lifted_.lemmas[number].is_about_cheats) {
        for (const std::size_t other : honest_lemmas_[next->control]) {
          if (was_cited(number, other, next->change)) cite(other);
        }
      } else if (std::ranges::max(next->control) == 0) {
        cite(origin_lemma());
      }
    }
  }

  bool was_cited(std::size_t from, std::size_t to, const Point& change) const {
    const std::int64_t rise =
        std::inner_product(proved_.weights.begin(), proved_.weights.end(), change.begin(),
                           proved_.lemmas[to].offset - proved_.lemmas[from].offset);
    return proved_.lemmas[from].is_won != proved_.lemmas[to].is_won &&
           (rise < 0 || (rise == 0 && to < from));
  }

  // One answer wins wherever it is legal. Several win wherever the cheat can have led.
  std::size_t refuting_lemma(const Option& cheat, const std::vector<Move>& answers) {
    Point least = cheat.change;
    if (const auto only = answers.size() == 1 ? option(cheat.control, answers[0]) : std::nullopt)
      std::ranges::transform(only->change, least.begin(), std::negate{});
    for (std::int64_t& value : least) value = std::max<std::int64_t>(value, 0);
    return cheat_lemma(cheat.control, answers, least);
  }

  // It speaks of the counters from `least` up. It is a won lemma if it has answers.
  std::size_t cheat_lemma(const Position& control, const std::vector<Move>& answers,
                          const Point& least) {
    const auto [entry, is_new] =
        cheat_lemmas_.try_emplace({control, answers, least}, lifted_.lemmas.size());
    if (!is_new) return entry->second;
    std::vector<OpenRange> ranges(lifted_.counters.size());
    for (std::size_t track = 0; track < ranges.size(); ++track) ranges[track].first = least[track];
    lifted_.lemmas.push_back({control,
                              !answers.empty(),
                              0,
                              {answers.begin(), answers.end()},
                              where_within(ranges, lifted_.base, budget_),
                              true});
    return entry->second;
  }

  // No move is legal at the origin, so its lemma cites nothing.
  std::size_t origin_lemma() {
    if (origin_) return *origin_;
    const std::vector<OpenRange> zeros(lifted_.counters.size(), {0, 0});
    lifted_.lemmas.push_back({Position(lifted_.game.dimension()),
                              false,
                              0,
                              {},
                              where_within(zeros, lifted_.base, budget_),
                              true});
    return origin_.emplace(lifted_.lemmas.size() - 1);
  }

  bool is_origin(std::size_t number) const { return origin_ == number; }

  const RestatedGame& restated_;
  HonestGame& honest_;
  const Certificate& proved_;
  const Budget& budget_;
  Reservation memory_;
  Certificate lifted_;  // its first lemmas are those of `proved_`
  std::map<Position, std::vector<std::size_t>> honest_lemmas_;  // by control
  std::map<std::tuple<Position, std::vector<Move>, Point>, std::size_t> cheat_lemmas_;
  std::optional<std::size_t> origin_;
  std::vector<PlaneEdge> citations_;
};

}  // namespace

Finding HonestProver::run() try {
  if (!prover_) {
    if (!misere_) restated_ = restate(game_, domain_, budget_);
    prover_.emplace(restated_ ? restated_->game : game_, restated_ ? restated_->ranges : domain_,
                    bases_, misere_, budget_);
  }
  Finding finding = prover_->run();
  if (!restated_ || !finding.certificate) return finding;
  try {
    std::optional<Certificate> lifted =
        Lifting(game_, *restated_, *finding.certificate, budget_).run();
    if (lifted && !find_flaw(*lifted, budget_)) return {std::move(lifted)};
  } catch (const Promotion&) {  // NOLINT(bugprone-empty-catch)
    // Some cheat leads beyond the honest game, so the game is tried as it is.
  }
  prover_.emplace(game_, domain_, bases_, misere_, budget_);
  restated_.reset();
  return prover_->run();
} catch (const OutOfReach& reach) {
  return {{}, reach.obstacle()};
}

}  // namespace vecgame
