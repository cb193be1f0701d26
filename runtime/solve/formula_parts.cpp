#include "runtime/solve/formula_parts.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace vecgame {
namespace {

constexpr Word no_bound = std::numeric_limits<Word>::max();
constexpr std::size_t max_table_size = 1 << 18;  // of all tables, which then stay in cache
constexpr Word least_uses_of_entry = 4;

bool is_constant(const FormulaPart& part) {
  return !part.reads_axis && !part.reads_row;
}

bool is_plain_function(const Formula& formula) {
  const std::string_view name = formula.function_name();
  return name == "min" || name == "max" || name == "xor";
}

Word bound_of_call(std::string_view name, Word x, Word y) {
  if (name == "min") return std::min(x, y);
  if (name == "digit_sum") return x;
  if (name == "max" || name == "gcd") return std::max(x, y);
  if (name == "xor") return no_bound >> std::countl_zero(x | y | 1);
  return name == "popcount" ? 64 : 1;
}

// The value of the second operand if that is a constant, or else 0.
Word divisor_of(const FormulaPart& part) {
  return is_constant(part.operands.back()) ? part.operands.back().bound : 0;
}

Word bound_of(const FormulaPart& part) {
  const Formula& formula = *part.formula;
  Word x = part.operands.front().bound;
  const Word y = part.operands.back().bound;
  const Word divisor = divisor_of(part);
  switch (formula.operation()) {
    case Operation::call: return bound_of_call(formula.function_name(), x, y);
    case Operation::subtract: return x;
    case Operation::divide: return divisor == 0 ? x : x / divisor;
    case Operation::remainder: return divisor == 0 ? x : std::min(x, divisor - 1);
    case Operation::power: x = std::max<Word>(x, 1); [[fallthrough]];
    case Operation::add:
    case Operation::multiply:
      return formula.apply(std::span(&x, 1), std::span(&y, 1)) ? x : no_bound;
    default: return 1;
  }
}

FormulaPart survey(const Formula& formula, const Box& box, const Position& corner) {
  FormulaPart part{&formula};
  if (formula.operation() == Operation::variable && formula.variable() < corner.size()) {
    const Range range = box.ranges()[formula.variable()];
    part.reads_axis = formula.variable() == box.axis();
    part.reads_row = !part.reads_axis && range.first < range.last;
    part.bound = range.last;
  }
  for (const Formula& operand : formula.operands()) {
    const FormulaPart& below = part.operands.emplace_back(survey(operand, box, corner));
    part.reads_axis |= below.reads_axis;
    part.reads_row |= below.reads_row;
  }
  if (is_constant(part)) {
    part.bound = formula.on_words(corner).value_or(no_bound);
  } else if (!part.operands.empty()) {
    part.bound = bound_of(part);
  }
  return part;
}

class Arranger {
 public:
  Arranger(const Box& box, FormulaParts& parts) : box_(box), parts_(parts) {}

  // Unless `modulus` is 0, only the part's remainder by it matters.
  void arrange(FormulaPart& part, std::size_t height, Word modulus) {
    const Range axis = box_.ranges()[box_.axis()];
    if (!part.reads_axis || (!part.reads_row && gets_table(part, axis.last - axis.first))) {
      part.kind = part.reads_axis ? Kind::kept : Kind::fixed;
      part.modulus = modulus;
      if (modulus != 0) part.bound = std::min(part.bound, modulus - 1);
    } else if (part.operands.empty()) {
      part.kind = Kind::axis;
    } else {
      arrange_operation(part, height, modulus);
    }
    parts_.widest = std::max(parts_.widest, part.bound);
    parts_.height = std::max(parts_.height, height);
  }

 private:
  using Kind = FormulaPart::Kind;

  // The remainder of a sum or a product depends only on the remainders of its terms.
  void arrange_operation(FormulaPart& part, std::size_t height, Word modulus) {
    const Operation operation = part.formula->operation();
    if (operation != Operation::add && operation != Operation::multiply) modulus = 0;
    arrange(part.operands[0], height + 1,
            operation == Operation::remainder ? divisor_of(part) : modulus);
    if (part.operands.size() > 1) arrange(part.operands[1], height + 1, modulus);
    part.bound = bound_of(part);
    if (operation == Operation::call && !is_plain_function(*part.formula) &&
        (part.operands.size() == 1 || is_constant(part.operands[1])) &&
        gets_table(part, part.operands[0].bound)) {
      part.kind = Kind::tabulated;
    }
  }

  bool gets_table(FormulaPart& part, Word last_entry) {
    if (last_entry >= max_table_size - parts_.table_size) return false;
    if (last_entry >= box_.size() / least_uses_of_entry) return false;
    part.table = parts_.table_size;
    parts_.table_size += static_cast<std::size_t>(last_entry) + 1;
    return true;
  }

  const Box& box_;
  FormulaParts& parts_;
};

}  // namespace

FormulaParts::FormulaParts(const Formula& formula, const Box& box)
    : root(survey(formula, box, box.at(0))) {
  Arranger(box, *this).arrange(root, 1, 0);
}

}  // namespace vecgame
