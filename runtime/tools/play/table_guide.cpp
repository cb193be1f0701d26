// The guide for positions that only a sweep or a proof can reach. It looks the options up.
#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>

#include "runtime/engines/heaps/heap_plan.hpp"
#include "runtime/game/window.hpp"
#include "runtime/proof/checker/periods/proved_period.hpp"
#include "runtime/solve/scheduler.hpp"
#include "runtime/tools/play/guide.hpp"

namespace vecgame {
namespace {

// What a table says of a position.
struct Entry {
  Outcome outcome = Outcome::undecided;
  // A winner who always moves to the lost option of least rank is sure to end the game.
  BigInt rank;
};

struct Table {
  Engine engine;
  double work_per_entry;
  std::function<Entry(const Position&)> at;
  // Whether it decides the position, and all the options that best play needs there.
  std::function<bool(const Position&)> serves;
};

constexpr double work_per_heap_entry = 100;
constexpr double work_per_lemma_entry = 10'000;

// In a game of heaps every move makes progress, so the rank only hurries or delays the end.
Entry heap_entry(bool is_lost, const Position& position) {
  return {is_lost ? Outcome::loss : Outcome::win,
          std::accumulate(position.begin(), position.end(), BigInt(0))};
}

Table period_table(const std::shared_ptr<const ProvedPeriod>& period) {
  const auto fits = [](const Position& position) {
    return std::ranges::max(position) <= max_entry;
  };
  return {Engine::proof, work_per_heap_entry,
          [=](const Position& position) {
            return fits(position) ? heap_entry(period->value(position) == 0, position) : Entry{};
          },
          fits};
}

// The rank is the least potential under a lemma. The checker has seen that from a won lemma some
// move lowers that, and from a lost one every move.
Table lemma_table(Certificate checked) {
  const auto certificate = std::make_shared<const Certificate>(std::move(checked));
  const auto by_control = std::make_shared<std::map<Position, std::vector<const Lemma*>>>();
  for (const Lemma& lemma : certificate->lemmas) (*by_control)[lemma.control].push_back(&lemma);
  std::size_t depth = 0;
  for (const Lemma& lemma : certificate->lemmas) depth = std::max(depth, lemma.levels.size());
  const auto at = [certificate, by_control, depth](Position control) {
    const Position values = certificate->take_counters(control);
    const std::vector<BigInt> counters(values.begin(), values.end());
    const auto lemmas = by_control->find(control);
    if (lemmas == by_control->end()) return Entry{};
    const auto weighed = [&](const Level& level) {
      return std::inner_product(counters.begin(), counters.end(), level.weights.begin(),
                                BigInt(level.offset));
    };
    constexpr unsigned level_bits = 140;  // for 2^12 products of two 63-bit numbers
    Entry entry;
    for (const Lemma* lemma : lemmas->second) {
      const auto tracks = lemma->tracks_at(counters);
      if (!tracks || !lemma->automaton.accepts(*tracks)) continue;
      BigInt rank = weighed({certificate->weights, lemma->offset});
      for (std::size_t i = 0; i < lemma->levels.size(); ++i)
        rank += weighed(lemma->levels[i]) << (level_bits * (depth - i));
      if (entry.outcome == Outcome::undecided || rank < entry.rank)
        entry = {lemma->is_won ? Outcome::win : Outcome::loss, rank};
    }
    return entry;
  };
  return {Engine::proof, work_per_lemma_entry, at,
          [at](const Position& position) { return at(position).outcome != Outcome::undecided; }};
}

class TableGuide final : public Guide {
 public:
  explicit TableGuide(const Question& question) : Guide(question), memory_(question.budget) {}

  Engine engine() const override {
    return tables_.empty() ? Engine::proof : tables_.front().engine;
  }

  Outcome outcome(const Position& position) override {
    const Table* table = table_for(position);
    return table != nullptr ? table->at(position).outcome : Outcome::undecided;
  }

  std::optional<Move> best_move(const Position& position) override {
    const Table* table = table_for(position);
    if (table == nullptr) return std::nullopt;
    const bool wins = table->at(position).outcome == Outcome::win;
    std::optional<Move> best;
    BigInt best_rank;
    for (const Move move : legal_moves(position)) {
      auto [outcome, rank] = table->at(after(position, question_.game.tuples()[move]));
      if (outcome != (wins ? Outcome::loss : Outcome::win) ||
          (best && (wins ? rank >= best_rank : rank <= best_rank)))
        continue;
      best = move;
      best_rank = std::move(rank);
    }
    if (!best) limit_ = Limit::number_size;  // a table leaves out only the options beyond max_entry
    return best;
  }

  // A sweep is cheap to repeat where one has served already, but a proof is not sought for a side
  // line.
  Outcome judge(const Position& position, Move move) override {
    const Table* table = engine() == Engine::sweep ? table_for(position) : known_table(position);
    return table != nullptr
               ? reversed(table->at(after(position, question_.game.tuples()[move])).outcome)
               : Outcome::undecided;
  }

  Line best_line(const Position& start) override {
    // However costly the first move is, the line has that.
    const Table* table = table_for(start);
    const auto first_moves = static_cast<double>(2 * index_.estimate_moves(start) + 2);
    work_left_ =
        most_work_for_line(start) + (table != nullptr ? table->work_per_entry * first_moves : 0);
    Line line = Guide::best_line(start);
    work_left_.reset();
    return line;
  }

 private:
  void spend_on_line(double work) {
    if (!work_left_) return;
    *work_left_ -= work;
    if (*work_left_ < 0) throw OutOfReach(Limit::time);
  }

  const Table* known_table(const Position& position) const {
    const auto found =
        std::ranges::find_if(tables_, [&](const Table& table) { return table.serves(position); });
    return found != tables_.end() ? &*found : nullptr;
  }

  // Null at a limit.
  const Table* table_for(const Position& position) try {
    question_.budget.check();
    if (const Table* table = known_table(position)) {
      spend_on_line(table->work_per_entry *
                    static_cast<double>(index_.estimate_moves(position) + 1));
      return table;
    }
    Table table = make_table(position);
    if (!table.serves(position)) throw OutOfReach(Limit::proof);
    return &tables_.emplace_back(std::move(table));
  } catch (const OutOfReach& reach) {
    limit_ = reach.obstacle().limit;
    return nullptr;
  }

  // The engines are asked for a window if the heaps can be swept, and else for the position alone.
  // A proof ends the question at once, since it serves far beyond any window.
  Table make_table(const Position& position) {
    if (std::ranges::max(position) > max_entry) throw OutOfReach(Limit::number_size);
    const double room =
        2.0 * static_cast<double>(memory_.ceiling() - bytes_);  // bits, in a quarter of it
    const std::optional<Window> window = window_around(index_, position, usual_window, room);
    const auto plan = window && question_.engine != Engine::proof
                          ? plan_heaps(question_.game, Box(*window), true, question_.budget)
                          : std::nullopt;
    question_.budget.check();
    if (plan) spend_on_line(plan->cost());
    if (!plan && question_.engine == Engine::sweep) throw OutOfReach(Limit::sweep);

    Question question = question_;
    question.box = Box(plan ? *window : ranges_at(position));
    question.engine = plan ? question_.engine : Engine::proof;
    question.progress = nullptr;
    Findings findings{.needs_table = true};
    const auto is_lost = std::make_shared<std::vector<bool>>();
    const auto keep = [&, done = std::size_t{0}](std::string_view letters) mutable {
      if (findings.period || findings.certificate) return false;
      memory_.require(bytes_ + question.box.size() / 8);
      is_lost->resize(static_cast<std::size_t>(question.box.size()));
      for (std::size_t i = letters.find('L'); i < letters.size(); i = letters.find('L', i + 1))
        (*is_lost)[done + i] = true;
      done += letters.size();
      return letters != "?";
    };
    const Totals totals = decide(question, {.letters = keep}, findings);
    if (findings.period) return period_table(findings.period);
    if (findings.certificate) return lemma_table(std::move(*findings.certificate));
    if (totals.undecided > 0) throw OutOfReach(totals.effort.reason, totals.effort.limit);

    bytes_ += question.box.size() / 8;
    const auto at = [is_lost, box = *window](const Position& option) {
      const std::optional<std::uint64_t> index = index_in(box, option);
      return index ? heap_entry((*is_lost)[static_cast<std::size_t>(*index)], option) : Entry{};
    };
    const auto serves = [this, box = *window](const Position& from) {
      return holds_options(box, index_, from);
    };
    return {Engine::sweep, work_per_heap_entry, at, serves};
  }

  Reservation memory_;
  std::uint64_t bytes_ = 0;
  std::deque<Table> tables_;
  std::optional<double> work_left_;  // for the line that is being followed
};

}  // namespace

std::unique_ptr<Guide> table_guide(const Question& question) {
  return std::make_unique<TableGuide>(question);
}

}  // namespace vecgame
