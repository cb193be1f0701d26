#include "compiler/structured/arithmetic.hpp"

#include <utility>

#include <vecgame/game.hpp>

namespace vecgame::flow {
namespace {

void require_at_least(Builder& out, Register place, std::int64_t least, Label otherwise) {
  if (least >= max_entry) throw Error("a program can compare only with constants below 10^18 - 1");
  if (least > 0) out.attempt({{place, least}}, {{place, least}}, otherwise);
}

}  // namespace

std::optional<Amounts> scale(const Amounts& amounts, std::int64_t factor) {
  Amounts scaled;
  if (factor == 0) return scaled;
  for (const auto& [place, amount] : amounts) {
    if (amount > max_entry / factor) return std::nullopt;
    scaled[place] = amount * factor;
  }
  return scaled;
}

void add_constant(Builder& out, std::int64_t value, const Amounts& target) {
  if (const auto scaled = scale(target, value)) return out.add(*scaled);
  const Register temporary = out.new_register();
  out.add({{temporary, value}});
  out.transfer(temporary, target);
}

void copy(Builder& out, Register source, Amounts target) {
  if (target.empty()) return;
  const Register temporary = out.new_register();
  target[temporary] = 1;
  out.transfer(source, std::move(target));
  out.transfer(temporary, {{source, 1}});
}

void subtract_constant(Builder& out, Register place, std::int64_t amount) {
  if (amount == 0) return;
  const Label is_short = out.new_label();
  const Label done = out.new_label();
  out.attempt({{place, amount}}, {}, is_short);
  out.jump(done);
  out.place(is_short);
  out.clear(place);
  out.place(done);
}

void subtract(Builder& out, Register place, Register amount) {
  out.repeat({{place, 1}, {amount, 1}}, {});
  out.clear(amount);
}

void multiply(Builder& out, Register count, Register addend, const Amounts& target) {
  const Label again = out.place_new_label();
  const Label done = out.new_label();
  out.attempt({{count, 1}}, {}, done);
  copy(out, addend, target);
  out.jump(again);
  out.place(done);
}

void divide_by_constant(Builder& out, Register dividend, std::int64_t divisor,
                        const Amounts& quotient, const Amounts& remainder) {
  if (divisor > 0) out.repeat({{dividend, divisor}}, quotient);
  out.transfer(dividend, remainder);
}

void divide_in_place(Builder& out, Register dividend, std::int64_t divisor, Amounts quotient,
                     const Amounts& remainder) {
  const Register kept = out.new_register();
  quotient[kept] = 1;
  out.repeat({{dividend, divisor}}, std::move(quotient));
  copy(out, dividend, remainder);
  out.rebuild(dividend, kept, divisor);
}

// Counts the dividend and the divisor down together. Each time the divisor runs out, it is refilled
// from what was counted; what was counted when the dividend runs out is the remainder.
void divide(Builder& out, Register dividend, Register divisor, const Amounts& quotient,
            const Amounts& remainder) {
  const Register counted = out.new_register();
  const Label by_zero = out.new_label();
  const Label refill = out.new_label();
  const Label done = out.new_label();
  require_at_least(out, divisor, 1, by_zero);
  const Label again = out.place_new_label();
  out.repeat({{dividend, 1}, {divisor, 1}}, {{counted, 1}});
  out.attempt({{divisor, 1}}, {}, refill);
  out.clear(divisor);
  out.transfer(counted, remainder);
  out.jump(done);

  out.place(refill);
  out.transfer(counted, {{divisor, 1}});
  out.add(quotient);
  out.jump(again);

  // After the loop the dividend is 0 already, but only a transfer shows that to the optimiser.
  out.place(by_zero);
  out.place(done);
  out.transfer(dividend, remainder);
}

void test(Builder& out, Register place, std::int64_t bound, Orderings wanted, Label otherwise) {
  const Label is_true = out.new_label();
  const auto exit = [&](bool is_wanted) { return is_wanted ? is_true : otherwise; };
  if (wanted.less != wanted.equal) require_at_least(out, place, bound, exit(wanted.less));
  if (wanted.equal != wanted.greater) require_at_least(out, place, bound + 1, exit(wanted.equal));
  out.jump(exit(wanted.greater));
  out.place(is_true);
}

void test_remainder(Builder& out, Register place, std::int64_t divisor, std::int64_t bound,
                    Orderings wanted, Label otherwise) {
  if (bound >= divisor - 1) wanted.greater = wanted.equal;
  const Register quotient = out.new_register();
  const Label is_false = out.new_label();
  const Label is_true = out.new_label();
  out.repeat({{place, divisor}}, {{quotient, 1}});
  test(out, place, bound, wanted, is_false);
  out.rebuild(place, quotient, divisor);
  out.jump(is_true);
  out.place(is_false);
  out.rebuild(place, quotient, divisor);
  out.jump(otherwise);
  out.place(is_true);
}

void compare(Builder& out, Register left, Register right, Orderings wanted, Label otherwise) {
  const Label is_true = out.new_label();
  const auto exit = [&](bool is_wanted) { return is_wanted ? is_true : otherwise; };
  out.repeat({{left, 1}, {right, 1}}, {});
  for (const auto& [larger, is_wanted] :
       {std::pair(left, wanted.greater), std::pair(right, wanted.less)}) {
    if (is_wanted == wanted.equal) continue;
    const Label is_empty = out.new_label();
    require_at_least(out, larger, 1, is_empty);
    out.jump(exit(is_wanted));
    out.place(is_empty);
  }
  out.jump(exit(wanted.equal));
  out.place(is_true);
}

}  // namespace vecgame::flow
