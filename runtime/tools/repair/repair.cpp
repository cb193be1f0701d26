// Edits are tried in order of size. One that passes the screen is verified, and proved if it can
// be; an input at which that fails joins the screen.
#include "runtime/tools/repair/repair.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <new>
#include <optional>
#include <utility>
#include <vector>

#include "runtime/base/budget.hpp"
#include "runtime/base/parallel.hpp"
#include "runtime/engines/search/search.hpp"
#include "runtime/solve/prove.hpp"
#include "runtime/solve/statement.hpp"
#include "runtime/tools/repair/edits.hpp"

namespace vecgame {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_repairs = 5;
// Of one term: past these they are mostly other ways to spoil a harmful tuple.
constexpr std::ptrdiff_t most_repairs_per_term = 2;
constexpr std::size_t edits_per_batch = 64;
constexpr std::size_t edits_after_a_repair = 1024;
// So many first edits, by each of two measures, are given a second.
constexpr std::size_t most_first_edits = 12;

constexpr auto time_to_find_a_fault = 2s;
constexpr auto time_to_verify = 4s;
constexpr auto time_to_prove = 10s;
constexpr auto time_for_more = 2s;  // once there is one repair
constexpr std::uint64_t positions_to_verify = 4'000'000;
// If the time to verify runs out, so many inputs will do, and as many as before the first fault.
constexpr std::uint64_t least_verified = 64;

// A limit of the game's size only makes the edit a poor one.
std::optional<Game> game_after(const SourceTuples& source_tuples, const Edit& edit,
                               const Game& like) try {
  return edited(source_tuples, edit).game(like);
} catch (const Error&) {
  return std::nullopt;
}

constexpr std::int64_t screened_inputs = 24;

// Constructions take about n² positions, and more if they are long. This is ten times what the
// shipped ones need, and stops an endless game early.
std::uint64_t allowance(const Game& game, std::int64_t input) {
  constexpr double most = 4e6;
  const auto size = static_cast<double>(input + 2);
  return static_cast<std::uint64_t>(
      std::min(most, size * size * (60 + 2 * static_cast<double>(game.tuples().size()))));
}

// A quick test of a game on a few inputs, which most wrong edits fail within microseconds.
class Screen {
 public:
  // The larger, the worse.
  struct Score {
    int faults = 0;  // weighted, so that always winning is no better than always losing
    std::size_t after_first = 0;  // how many inputs are left from the first fault on
  };

  // Of the first inputs in the range.
  Screen(const Statement& statement, Range inputs, std::size_t dimension, bool misere,
         const Budget& budget)
      : statement_(statement), dimension_(dimension), misere_(misere), budget_(budget) {
    for (auto input = inputs.first;
         input <= std::min(inputs.last, inputs.first + screened_inputs - 1); ++input)
      add(input);
  }

  void add(std::int64_t input) {
    Position start(dimension_);
    start[0] = input;
    const auto place = std::ranges::lower_bound(probes_, start, {}, &Probe::start);
    const std::optional<bool> should_win = statement_.at(start, budget_);
    if (!should_win || (place != probes_.end() && place->start == start)) return;
    probes_.insert(place, {start, *should_win ? Outcome::win : Outcome::loss});
    wins_ += *should_win ? 1 : 0;
  }

  std::vector<Position> starts() const {
    std::vector<Position> starts;
    starts.reserve(probes_.size());
    for (const Probe& probe : probes_) starts.push_back(probe.start);
    return starts;
  }

  bool passes(const Game& game) const { return score(game, 0).has_value(); }
  // Null once the faults pass `most`, or if the search of some input runs away.
  std::optional<Score> score(const Game& game, int most) const {
    const MoveIndex index(game);
    Search search(index, budget_, misere_);
    Score score;
    for (std::size_t i = 0; i < probes_.size(); ++i) {
      const auto& [start, expected] = probes_[i];
      const Outcome found = search.solve(start, allowance(game, start[0]));
      if (found == expected) continue;
      score.faults +=
          1 + (expected == Outcome::win ? static_cast<int>(probes_.size()) - wins_ : wins_);
      score.after_first = std::max(score.after_first, probes_.size() - i);
      if (found == Outcome::undecided || score.faults > most) return std::nullopt;
    }
    return score;
  }

 private:
  struct Probe {
    Position start;
    Outcome expected;
  };

  const Statement& statement_;
  std::size_t dimension_;
  bool misere_;
  Budget budget_;
  std::vector<Probe> probes_;  // ascending
  int wins_ = 0;
};

class Mender {
 public:
  Mender(const Game& game, const SourceTuples& source_tuples, const Statement& statement,
         RepairOptions options)
      : game_(game),
        source_tuples_(source_tuples),
        statement_(statement),
        options_(std::move(options)) {}

  Repairs run() && {
    try {
      result_.as_it_is = examine(game_, result_.fault);
      options_.budget.check();
      if (!result_.as_it_is) search();
    } catch (const OutOfReach& reach) {
      result_.obstacle = reach.obstacle();
    } catch (const std::bad_alloc&) {
      result_.obstacle = obstacle_of(Limit::memory);
    }
    std::ranges::stable_partition(result_.found,
                                  [](const Repair& repair) { return repair.soundness.is_proved; });
    return std::move(result_);
  }

 private:
  void search() {
    const Position& wrong = result_.fault.position;
    screen_.emplace(statement_, options_.inputs, game_.dimension(), options_.misere,
                    options_.budget);
    screen_->add(wrong[0]);
    const std::vector<Edit> changes = near_changes(source_tuples_);
    try_edits({}, changes);
    if (result_.found.empty()) try_edits({}, far_changes(source_tuples_));
    const std::vector<Edit> dropped = drops(source_tuples_);
    try_edits({}, dropped, result_.found.size() + 1);
    if (!result_.found.empty()) return;
    const std::vector<Edit> copies = near_additions(source_tuples_);
    try_edits({}, copies);
    if (!result_.found.empty()) return;
    const std::vector<Edit> guesses = guess_additions(game_, wrong);
    try_edits({}, guesses);
    if (!result_.found.empty()) return;

    std::vector<Edit> all;
    for (const auto* edits : {&changes, &dropped, &copies, &guesses})
      all.insert(all.end(), edits->begin(), edits->end());
    try_pairs(promising(all));
  }

  std::vector<Edit> guess_additions(const Game& game, const Position& wrong) const {
    return missing_tuples(game, wrong, screen_->starts(), options_.misere, options_.budget);
  }

  // The quick kinds of second edit are tried after every first edit, before the slow kind.
  void try_pairs(const std::vector<Edit>& first_edits) {
    for (const auto list : {near_changes, drops, near_additions}) {
      for (const Edit& first : first_edits) {
        try_edits({first}, list(edited(source_tuples_, first)));
        if (!result_.found.empty()) return;
      }
    }
    for (const Edit& first : first_edits) {
      const Game game = edited(source_tuples_, first).game(game_);
      if (Verification fault; !examine(game, fault))
        try_edits({first}, guess_additions(game, fault.position));
      if (!result_.found.empty()) return;
    }
  }

  // The edits that leave fewest faults, in turn with those that put the first fault off longest.
  std::vector<Edit> promising(const std::vector<Edit>& edits) {
    constexpr int any = std::numeric_limits<int>::max();
    const Screen::Score now = screen_->score(game_, any).value_or(Screen::Score{any, any});
    std::vector<std::optional<Screen::Score>> scores(edits.size());
    for_each_game(source_tuples_, edits, [&](std::size_t i, const Game& game) {
      scores[i] = screen_->score(game, now.faults);
    });
    const auto best_by = [&](auto measure) {
      std::vector<std::size_t> best;
      for (std::size_t i = 0; i < edits.size(); ++i) {
        if (scores[i] && (*scores[i]).*measure < now.*measure) best.push_back(i);
      }
      std::ranges::stable_sort(best, {}, [&](std::size_t i) { return (*scores[i]).*measure; });
      return best;
    };
    const std::array lists{best_by(&Screen::Score::faults), best_by(&Screen::Score::after_first)};
    std::vector<std::size_t> chosen;
    std::vector<Edit> first_edits;
    for (std::size_t rank = 0; rank < most_first_edits; ++rank) {
      for (const auto& list : lists) {
        if (rank >= list.size() || std::ranges::count(chosen, list[rank]) > 0) continue;
        chosen.push_back(list[rank]);
        first_edits.push_back(edits[list[rank]]);
      }
    }
    return first_edits;
  }

  void for_each_game(const SourceTuples& source_tuples, std::span<const Edit> edits,
                     const auto& visit) {
    std::atomic<std::size_t> next = 0;
    in_parallel(thread_count(options_.threads), [&](unsigned /*thread*/) {
      for (std::size_t i = next++; i < edits.size(); i = next++) {
        options_.budget.check();
        if (const std::optional<Game> game = game_after(source_tuples, edits[i], game_))
          visit(i, *game);
      }
    });
    options_.budget.check();
  }

  // Stops at `enough` repairs, or soon after the first: those further down are much larger.
  void try_edits(const std::vector<Edit>& earlier, std::span<const Edit> edits,
                 std::size_t enough = most_repairs) {
    const SourceTuples source_tuples =
        earlier.empty() ? source_tuples_ : edited(source_tuples_, earlier[0]);
    const std::size_t found_before = result_.found.size();
    while (!edits.empty()) {
      if (result_.found.size() > found_before)
        edits = edits.first(std::min(edits.size(), edits_after_a_repair));
      const std::span<const Edit> batch = edits.first(std::min(edits.size(), edits_per_batch));
      edits = edits.subspan(batch.size());
      std::vector<std::optional<Game>> passed(batch.size());
      for_each_game(source_tuples, batch, [&](std::size_t i, const Game& game) {
        if (screen_->passes(game)) passed[i] = game;
      });
      result_.tried += batch.size();
      for (std::size_t i = 0; i < batch.size(); ++i) {
        if (passed[i]) consider(earlier, batch[i], std::move(*passed[i]));
        if (result_.found.size() >= enough) return;
      }
    }
  }

  void consider(std::vector<Edit> edits, Edit edit, Game game) {
    if (edit.kind == Edit::Kind::add) edit.term = nearest_term(source_tuples_, edit.tuples[0]);
    const auto is_alike = [&](const Repair& repair) {
      return repair.edits.back().kind == edit.kind && repair.edits.back().term == edit.term;
    };
    const auto is_same = [&](const Repair& repair) {
      return std::ranges::is_permutation(repair.game.tuples(), game.tuples());
    };
    // The screen may have grown since.
    if (std::ranges::any_of(result_.found, is_same) ||
        std::ranges::count_if(result_.found, is_alike) >= most_repairs_per_term ||
        !screen_->passes(game))
      return;
    Verification fault;
    if (const std::optional<Soundness> soundness = examine(game, fault)) {
      edits.push_back(std::move(edit));
      result_.found.push_back({std::move(edits), std::move(game), *soundness});
      options_.budget = options_.budget.with_at_most_time(time_for_more);
    } else if (fault.verdict == Verification::Verdict::fails) {
      screen_->add(fault.position[0]);
    }
    options_.budget.check();
  }

  // Null, with the reason in `fault`, unless the game meets the claim as far as it can be checked.
  std::optional<Soundness> examine(const Game& game, Verification& fault) const {
    // Inputs that were named must all be checked. Otherwise, enough for every tuple to be played.
    Budget share = options_.budget.with_at_most_positions(positions_to_verify);
    Range inputs = options_.inputs;
    const std::int64_t longest = MoveIndex(game).greatest_need(0);
    if (options_.is_for_every_input) {
      share = share.with_at_most_time(&game == &game_ ? time_to_find_a_fault : time_to_verify);
      inputs.last = std::clamp(2 * longest, inputs.last, max_entry);
    }
    const Verification verification = verify(
        {game, Box(game, inputs), share, Engine::automatic, options_.misere, options_.threads},
        statement_);
    const bool is_far_enough =
        options_.is_for_every_input && verification.effort.limit == Limit::time &&
        verification.agreed >=
            std::max<std::uint64_t>(2 * result_.fault.agreed, longest) + least_verified;
    fault = verification;
    if (verification.verdict != Verification::Verdict::holds && !is_far_enough) return std::nullopt;
    Soundness soundness{options_.inputs.first + static_cast<std::int64_t>(verification.agreed) - 1};
    // Where counting is slow there is no plan, and so no proof.
    if (is_far_enough || !statement_.claim || !options_.is_for_every_input) return soundness;
    const Proof proof = prove(game, {.claim = statement_.claim->text(), .misere = options_.misere},
                              options_.base, options_.budget.with_at_most_time(time_to_prove));
    soundness.is_proved = proof.verdict == Proof::Verdict::proved;
    if (proof.verdict != Proof::Verdict::fails) return soundness;
    if (proof.coordinates[0] > max_entry) {
      if (&game == &game_) throw OutOfReach("the claim fails only at n = " + proof.counterexample);
      return std::nullopt;
    }
    fault.verdict = Verification::Verdict::fails;
    fault.position = Position(game.dimension());
    fault.position[0] = static_cast<std::int64_t>(proof.coordinates[0]);
    fault.found = proof.found;
    fault.expected = *statement_.at(fault.position, options_.budget) ? Outcome::win : Outcome::loss;
    return std::nullopt;
  }

  const Game& game_;
  const SourceTuples& source_tuples_;
  const Statement& statement_;
  RepairOptions options_;
  std::optional<Screen> screen_;
  Repairs result_;
};

}  // namespace

Repairs find_repairs(const Game& game, const SourceTuples& source_tuples,
                     const Statement& statement, const RepairOptions& options) {
  return Mender(game, source_tuples, statement, options).run();
}

}  // namespace vecgame
