// Each part of the formula becomes one loop over a row of lanes, as narrow as the bounds allow.
// Every lane, padding included, holds a value within its part's bound. Narrow lanes hold every
// bound, so nothing can wrap. In whole words, Formula checks each step.
#include "runtime/solve/claim_evaluator.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <type_traits>
#include <utility>

#include "runtime/solve/formula_parts.hpp"

namespace vecgame {
namespace {

// Not inlined, as compilers then forget that the rows do not overlap.
template <typename Out, typename Lane>
[[gnu::noinline]] void map_lanes(std::size_t length, Out* __restrict out, const Lane* __restrict x,
                                 const Lane* __restrict y, auto function) {
  const std::size_t end = ClaimEvaluator::padded(length);
#pragma GCC unroll 4
  for (std::size_t i = 0; i < end; ++i) out[i] = static_cast<Out>(function(x[i], y[i]));
}

// Divides by multiplying, after Granlund and Montgomery: if x < 2^N and 2^(s-1) < d <= 2^s, then
// x / d is x * ceil(2^(N+s) / d) / 2^(N+s). Here N is the bits of a lane without its sign.
template <typename Lane>
class Divider {
 public:
  explicit Divider(Lane divisor)
      : shift_(static_cast<int>(std::bit_width(static_cast<Word>(divisor) - 1))),
        factor_(static_cast<Unsigned>(((Word{1} << (bits + shift_)) - 1) / divisor + 1)) {}

  Lane operator()(Lane x) const {
    const auto twice = static_cast<Unsigned>(2U * static_cast<Unsigned>(x));
    const auto high = static_cast<Unsigned>(Wide{twice} * factor_ >> (bits + 1));
    return static_cast<Lane>(high >> (shift_ & bits));
  }

 private:
  using Unsigned = std::make_unsigned_t<Lane>;
  using Wide = std::conditional_t<sizeof(Lane) == 2, std::uint32_t, Word>;
  static constexpr int bits = std::numeric_limits<Lane>::digits;

  int shift_;
  Unsigned factor_;
};

// The float has more bits than the lane, so rounding cannot carry a quotient up to a whole number.
template <typename Lane>
Lane lane_quotient(Lane x, Lane y) {
  using Float = std::conditional_t<sizeof(Lane) == 2, float, double>;
  const Float quotient = static_cast<Float>(x) / static_cast<Float>(y | (y == 0));
  return static_cast<Lane>(static_cast<std::int32_t>(quotient) & -(y != 0));
}

// Returns false if the operation has no loop of its own.
template <typename Lane>
bool apply_in_lanes(const FormulaPart& part, std::size_t length, Lane* out, const Lane* left,
                    const Lane* right) {
  const auto map = [&](auto function) {
    map_lanes(length, out, left, right, function);
    return true;
  };
  const bool is_fixed = part.operands.back().kind == FormulaPart::Kind::fixed;
  const Lane fixed = is_fixed ? right[0] : Lane{0};
  const std::string_view name = part.formula->function_name();
  switch (part.formula->operation()) {
    case Operation::add: return map([](Lane x, Lane y) { return x + y; });
    case Operation::subtract: return map([](Lane x, Lane y) { return std::max(x, y) - y; });
    case Operation::multiply: return map([](Lane x, Lane y) { return x * y; });
    case Operation::divide:
      if (fixed == 0) return map([](Lane x, Lane y) { return lane_quotient(x, y); });
      return map([over = Divider(fixed)](Lane x, Lane /*y*/) { return over(x); });
    case Operation::remainder:
      if (fixed == 0) return map([](Lane x, Lane y) { return x - lane_quotient(x, y) * y; });
      if (std::has_single_bit(static_cast<Word>(fixed)))
        return map([](Lane x, Lane y) { return x & (y - 1); });
      return map([over = Divider(fixed)](Lane x, Lane y) { return x - over(x) * y; });
    case Operation::power:
      if (fixed == 2) return map([](Lane x, Lane /*y*/) { return x * x; });
      return fixed == 3 && map([](Lane x, Lane /*y*/) { return x * x * x; });
    case Operation::equal: return map([](Lane x, Lane y) { return x == y; });
    case Operation::not_equal: return map([](Lane x, Lane y) { return x != y; });
    case Operation::less: return map([](Lane x, Lane y) { return x < y; });
    case Operation::less_equal: return map([](Lane x, Lane y) { return x <= y; });
    case Operation::greater: return map([](Lane x, Lane y) { return x > y; });
    case Operation::greater_equal: return map([](Lane x, Lane y) { return x >= y; });
    case Operation::logical_not: return map([](Lane x, Lane /*y*/) { return x == 0; });
    case Operation::logical_and: return map([](Lane x, Lane y) { return std::min(x, y) != 0; });
    case Operation::logical_or: return map([](Lane x, Lane y) { return (x | y) != 0; });
    default:
      if (name == "min") return map([](Lane x, Lane y) { return std::min(x, y); });
      if (name == "max") return map([](Lane x, Lane y) { return std::max(x, y); });
      return name == "xor" && map([](Lane x, Lane y) { return x ^ y; });
  }
}

template <typename Lane>
class LaneEvaluator final : public ClaimEvaluator {
 public:
  LaneEvaluator(FormulaParts parts, const Box& box)
      : root_(std::move(parts.root)),
        axis_first_(box.ranges()[box.axis()].first),
        rows_(2 * parts.height * longest_run),
        tables_(parts.table_size) {}

  bool along(const Run& run, Row& row) override {
    if (!fill(root_, run, rows_.data())) return false;
    map_lanes(run.length, row.data(), rows_.data(), rows_.data(),
              [](Lane x, Lane /*same*/) { return x != 0; });
    return true;
  }

  bool has_values(const Run& run, const std::uint32_t* values, Row& row) override {
    if (!fill(root_, run, rows_.data())) return false;
    for (std::size_t i = 0; i < run.length; ++i)
      row[i] = std::cmp_equal(rows_[i], values[i]) ? 1 : 0;
    return true;
  }

 private:
  using Kind = FormulaPart::Kind;

  // The part's values go to the row at `out`, and the rows after it are scratch.
  bool fill(FormulaPart& part, const Run& run, Lane* out) {
    if (part.kind == Kind::fixed) {
      const std::optional<Lane> value = value_at(part, run.first);
      if (value) spread(*value, run.length, out);
      return value.has_value();
    }
    const bool fits = part.kind == Kind::axis   ? count_up(run, out)
                      : part.kind == Kind::kept ? recall(part, run, out)
                                                : compute(part, run, out);
    std::fill(out + run.length, out + padded(run.length), Lane{0});
    return fits;
  }

  // Null if it passes the part's bound.
  static std::optional<Lane> value_at(const FormulaPart& part,
                                      std::span<const std::int64_t> position) {
    std::optional<Word> word = part.formula->on_words(position);
    if (word && part.modulus != 0) *word %= part.modulus;
    return word && *word <= part.bound ? std::optional(static_cast<Lane>(*word)) : std::nullopt;
  }

  static void spread(Lane value, std::size_t length, Lane* out) {
    const std::size_t end = padded(length);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < end; ++i) out[i] = value;
  }

  static bool count_up(const Run& run, Lane* out) {
    auto value = static_cast<std::make_unsigned_t<Lane>>(run.first[run.axis]);
    const std::size_t end = padded(run.length);
    for (std::size_t i = 0; i < end; ++i) out[i] = static_cast<Lane>(value++);
    return true;
  }

  // The table grows as far as the runs have reached.
  bool recall(FormulaPart& part, const Run& run, Lane* out) {
    Lane* const table = tables_.data() + part.table;
    const auto start = static_cast<std::size_t>(run.first[run.axis] - axis_first_);
    for (Position position; part.known < start + run.length; ++part.known) {
      position.assign(run.first.begin(), run.first.end());
      position[run.axis] = axis_first_ + static_cast<std::int64_t>(part.known);
      const std::optional<Lane> value = value_at(part, position);
      if (!value) return false;
      table[part.known] = *value;
    }
    std::copy_n(table + start, run.length, out);
    return true;
  }

  bool compute(FormulaPart& part, const Run& run, Lane* out) {
    Lane* const x = out + longest_run;
    Lane* const y = part.operands.size() == 1 ? x : x + longest_run;
    if (!fill(part.operands[0], run, x)) return false;
    if (y != x && !fill(part.operands[1], run, y)) return false;
    if (part.kind == Kind::tabulated) return look_up(part, run.length, out, x, y[0]);
    if constexpr (!std::is_same_v<Lane, Word>) {
      if (apply_in_lanes(part, run.length, out, x, y)) return true;
    }
    words_.assign(x, x + run.length);
    second_words_.assign(y, y + run.length);
    return part.formula->apply(words_, second_words_) && narrow(part, out);
  }

  bool look_up(FormulaPart& part, std::size_t length, Lane* out, const Lane* x, Lane constant) {
    Lane* const table = tables_.data() + part.table;
    if (part.known == 0) {
      words_.resize(static_cast<std::size_t>(part.operands[0].bound) + 1);
      std::iota(words_.begin(), words_.end(), Word{0});
      second_words_.assign(words_.size(), constant);
      if (!part.formula->apply(words_, second_words_) || !narrow(part, table)) return false;
      part.known = words_.size();
    }
    map_lanes(length, out, x, x, [table](Lane value, Lane /*same*/) { return table[value]; });
    return true;
  }

  // Copies the words out, unless one of them passes the part's bound.
  bool narrow(const FormulaPart& part, Lane* out) const {
    Word greatest = 0;
    for (const Word word : words_) {
      greatest = std::max(greatest, word);
      *out++ = static_cast<Lane>(word);
    }
    return greatest <= part.bound;
  }

  FormulaPart root_;
  std::int64_t axis_first_;
  std::vector<Lane> rows_;
  std::vector<Lane> tables_;
  std::vector<Word> words_;
  std::vector<Word> second_words_;
};

// The last digits of a number lead to a state that a table holds. The other digits are the same
// along a stretch of numbers, so they are read only once for each state.
class AutomatonEvaluator final : public ClaimEvaluator {
 public:
  explicit AutomatonEvaluator(const Automaton& set) : set_(set), base_(set.alphabet.base) {
    while (after_last_digits_.size() < longest_run) {
      const std::vector<AutomatonState> shorter = std::exchange(after_last_digits_, {});
      for (Word digit = 0; digit < base_; ++digit) {
        for (const AutomatonState state : shorter)
          after_last_digits_.push_back(set_.next[state][digit]);
      }
    }
  }

  bool along(const Run& run, Row& row) override {
    const Word stretch = after_last_digits_.size();
    auto number = static_cast<Word>(run.first[run.axis]);
    for (std::size_t i = 0; i < run.length; number += stretch - number % stretch) {
      answers_.assign(set_.size(), unknown);
      for (Word last = number % stretch; last < stretch && i < run.length; ++last) {
        const AutomatonState state = after_last_digits_[last];
        if (answers_[state] == unknown) answers_[state] = accepts(state, number / stretch) ? 1 : 0;
        row[i++] = answers_[state];
      }
    }
    return true;
  }

 private:
  static constexpr std::uint8_t unknown = 2;

  bool accepts(AutomatonState state, Word rest) const {
    for (; rest != 0; rest /= base_) state = set_.next[state][rest % base_];
    return set_.accepting[state];
  }

  const Automaton& set_;
  Word base_;
  std::vector<AutomatonState> after_last_digits_{0};
  std::vector<std::uint8_t> answers_;  // by state, in the present stretch
};

}  // namespace

std::unique_ptr<ClaimEvaluator> ClaimEvaluator::of(const Automaton& set) {
  return std::make_unique<AutomatonEvaluator>(set);
}

std::unique_ptr<ClaimEvaluator> ClaimEvaluator::of(const Formula& formula, const Box& box) {
  if (formula.has_quantifier()) return nullptr;
  FormulaParts parts(formula, box);
  if (parts.widest >> 15 == 0)
    return std::make_unique<LaneEvaluator<std::int16_t>>(std::move(parts), box);
  if (parts.widest >> 31 == 0)
    return std::make_unique<LaneEvaluator<std::int32_t>>(std::move(parts), box);
  return std::make_unique<LaneEvaluator<Word>>(std::move(parts), box);
}

}  // namespace vecgame
