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

constexpr std::size_t max_lifted_lemmas = 50'000;
constexpr std::size_t max_citations = 5'000'000;
constexpr double work_per_citation = 600;

// The same set with more tracks. Its own go to `tracks`, and each other holds its entry of
// `values`.
Automaton with_more_tracks(const Automaton& set, const std::vector<std::size_t>& tracks,
                           const Position& values, const Budget& budget) {
  const Alphabet wide{set.alphabet.base, values.size()};
  const auto step = [&](AutomatonState state, std::size_t letter) {
    std::size_t own = 0;
    for (std::size_t i = 0; i < tracks.size(); ++i)
      own += wide.digit(letter, tracks[i]) * set.alphabet.place(i);
    return set.next[state][own];
  };
  std::vector<OpenRange> ranges;
  for (const std::int64_t value : values) ranges.push_back({value, value});
  for (const std::size_t track : tracks) ranges[track] = {};
  const auto accepts = [&](AutomatonState state) { return set.accepting[state]; };
  return intersection(unfold(wide, AutomatonState(), step, accepts, budget),
                      where_within(ranges, wide.base, budget), budget);
}

// Turns a certificate of the restated game into one of the original game. Each lemma keeps its
// automaton. A lost lemma must now meet every cheat, so the position after it gets a won lemma, and
// the dead control after its answer a lost one. All of them then get a new potential.
//
// A counter of the honest game that stays small in honest play need not be one of the proof. But
// the cheats may add to it without end, and then the new certificate must have all the counters.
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
  std::optional<Certificate> run(bool takes_all_counters) && {
    if (proved_.counters.back() >= honest_.counters().size()) return std::nullopt;
    for (const std::size_t counter : proved_.counters)
      lifted_.counters.push_back(honest_.counters()[counter]);
    if (takes_all_counters) lifted_.counters = honest_.counters();
    if (std::ranges::count(lifted_.counters, 1U) > 0) lifted_.modulus = honest_.modulus();
    const std::int64_t ceiling = copy_lemmas() + 2 * greatest_gain();
    for (std::size_t number = 0; number < lifted_.lemmas.size(); ++number) {
      if (number == max_lifted_lemmas || citations_.size() > max_citations) return std::nullopt;
      if (std::ranges::max(honest_.split(lifted_.lemmas[number].control).counters) > ceiling)
        return std::nullopt;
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

  bool is_cheat(Control control, std::size_t move) {
    return honest_.is_dead(control) ||
           std::ranges::count(honest_.exits(control), move, &Exit::move) == 0;
  }

  // The most that a move adds to a counter.
  std::int64_t greatest_gain() const {
    std::int64_t gain = 0;
    for (const Tuple& tuple : lifted_.game.tuples()) {
      for (const std::size_t i : honest_.counters())
        gain = std::max(gain, i == 1 ? tuple[i] / honest_.modulus() + 1 : tuple[i]);
    }
    return gain;
  }

  // Returns the greatest value at which a lemma fixes a counter of the honest game.
  std::int64_t copy_lemmas() {
    std::map<Position, Control> by_code;
    for (const auto& [control, code] : restated_.codes) by_code[code] = control;
    const auto counters = std::ssize(honest_.counters());
    std::int64_t greatest = 0;
    for (Lemma lemma : proved_.lemmas) {
      const Position values(lemma.control.begin(), lemma.control.begin() + counters);
      greatest = std::max(greatest, std::ranges::max(values));
      std::fill_n(lemma.control.begin(), counters, 0);
      lemma.control = honest_.join({by_code.at(lemma.control), values});
      lifted_.take_counters(lemma.control);
      if (lifted_.counters.size() > proved_.counters.size())
        lemma.automaton = with_more_tracks(lemma.automaton, proved_.counters, values, budget_);
      for (std::size_t& move : lemma.moves) move = restated_.original_moves[move];
      honest_lemmas_[lemma.control].push_back(lifted_.lemmas.size());
      lifted_.lemmas.push_back(std::move(lemma));
    }
    return greatest;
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
      if (!is_won && is_cheat(control_of(control), move)) {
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

  // Whether the restated certificate may cite the one lemma from the other, by a move with this
  // change.
  bool was_cited(std::size_t from, std::size_t to, const Point& change) const {
    const Lemma& lemma = proved_.lemmas[from];
    const Lemma& cited = proved_.lemmas[to];
    std::int64_t rise = cited.offset - lemma.offset;
    for (std::size_t track = 0, own = 0; track < lifted_.counters.size(); ++track) {
      if (lifted_.counters.size() == proved_.counters.size() ||
          std::ranges::count(proved_.counters, track) > 0) {
        rise += proved_.weights[own++] * change[track];
      } else if (lemma.control[track] + change[track] != cited.control[track]) {
        return false;
      }
    }
    return lemma.is_won != cited.is_won && (rise < 0 || (rise == 0 && to < from));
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

std::optional<Certificate> lift(const Game& game, RestatedGame& restated, const Certificate& proved,
                                const Budget& budget) try {
  const std::size_t counters = restated.honest->counters().size();
  for (const bool takes_all_counters : {false, true}) {
    if (takes_all_counters && (counters == proved.counters.size() || counters > max_counter_tracks))
      break;
    std::optional<Certificate> lifted =
        Lifting(game, restated, proved, budget).run(takes_all_counters);
    if (lifted && !find_flaw(*lifted, budget)) return lifted;
  }
  return std::nullopt;
} catch (const Promotion&) {
  return std::nullopt;
} catch (const OutOfReach&) {
  budget.check();
  return std::nullopt;
}

}  // namespace

Finding HonestProver::run() try {
  if (!prover_) {
    if (!misere_) restated_ = restate(game_, domain_, budget_);
    prover_.emplace(restated_ ? restated_->game : game_, restated_ ? restated_->ranges : domain_,
                    bases_, misere_, budget_);
  }
  Finding finding = prover_->run();
  if (!restated_ || !finding.certificate) return finding;
  if (auto lifted = lift(game_, *restated_, *finding.certificate, budget_))
    return {std::move(lifted)};
  // Some cheat leads beyond the honest game, so the game is tried as it is.
  prover_.emplace(game_, domain_, bases_, misere_, budget_);
  restated_.reset();
  return prover_->run();
} catch (const OutOfReach& reach) {
  return {{}, reach.obstacle()};
}

}  // namespace vecgame
