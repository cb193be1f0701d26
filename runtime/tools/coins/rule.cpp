#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

#include <fmt/ranges.h>
#include <vecgame/coins.hpp>

#include "runtime/base/ascii.hpp"
#include "runtime/base/source.hpp"

namespace vecgame::coins {
namespace {

Value own_number(Value coin) {
  return coin;
}

Value lowest_bit(Value coin) {
  return Value{1} << std::countr_zero(coin);
}

Value nth_odious(Value coin) {
  return 2 * (coin - 1) + (std::popcount(coin - 1) % 2 == 0 ? 1 : 0);
}

constexpr std::array<NamedRule, 16> family{{
    {"turning-turtles", "1-2", own_number},
    {"ruler", "1+C", lowest_bit},
    {"mock-turtles", "1-3", nth_odious},
    {"moebius", "1-5"},
    {"mogul", "1-7"},
    {"moidores", "1-9"},
    {"motley", "1+"},
    {"twins", "2"},
    {"triplets", "3"},
    {"turnips", "3E"},
    {"grunt", "4FS"},
    {"sym", "1+S"},
    {"sympler", "1+FS"},
    {"mock-turtle-fives", "1-3C(5)"},
    {"triplet-fives", "3C(5)"},
    {"ruler-fives", "1-5C"},
}};

// code = element ("," element)*      element = N ["-" N | "+"] ("c" ["(" N ")"] | "e" | "f" | "s")*
// As in CGSuite, letters belong to their own element, and the last of "c", "e" and "s" counts.
std::optional<Rule> parse_code(std::string_view rest) {
  const auto skip = [&](char letter) {
    const bool is_there = rest.starts_with(letter);
    rest.remove_prefix(is_there ? 1 : 0);
    return is_there;
  };
  bool is_valid = true;
  const auto number = [&] {
    int value = 0;
    rest.remove_prefix(std::from_chars(rest.data(), rest.data() + rest.size(), value).ptr -
                       rest.data());
    is_valid = is_valid && value >= 1 && value <= max_coin;
    return value;
  };
  Rule rule;
  do {
    const int least = number();
    const int most = skip('+') ? max_coin : skip('-') ? number() : least;
    is_valid = is_valid && least <= most;
    Clause clause;
    while (is_valid && !rest.empty() && !rest.starts_with(',')) {
      if (rest.starts_with("c(")) {
        rest.remove_prefix(2);
        clause.span = std::min(clause.span, number());
        is_valid = is_valid && skip(')');
      } else if (skip('f')) {
        clause.turns_first = true;
      } else {
        clause.spacing = skip('c')   ? Spacing::consecutive
                         : skip('e') ? Spacing::equal
                         : skip('s') ? Spacing::symmetric
                                     : Spacing::any;
        is_valid = clause.spacing != Spacing::any;
      }
    }
    auto alike = std::ranges::find_if(rule.clauses, [&](const Clause& other) {
      return other.span == clause.span && other.spacing == clause.spacing &&
             other.turns_first == clause.turns_first;
    });
    if (alike == rule.clauses.end()) alike = rule.clauses.insert(alike, clause);
    alike->counts.push_back({least, most});
  } while (is_valid && skip(','));
  return is_valid ? std::optional(rule) : std::nullopt;
}

}  // namespace

std::span<const NamedRule> named_rules() {
  return family;
}

bool Clause::allows_count(std::int64_t count) const {
  return std::ranges::any_of(
      counts, [&](Range range) { return range.first <= count && count <= range.last; });
}

std::int64_t Clause::most_coins() const {
  return std::ranges::max(counts, {}, &Range::last).last;
}

bool Clause::allows(const Coins& turned) const {
  if (!allows_count(std::ssize(turned)) || turned.back() - turned.front() >= span) return false;
  if (turns_first && turned.front() != 1) return false;
  for (std::size_t i = 1; i < turned.size(); ++i) {
    const int gap = turned[i] - turned[i - 1];
    if (spacing == Spacing::consecutive && gap != 1) return false;
    if (spacing == Spacing::equal && gap != turned[1] - turned[0]) return false;
    if (spacing == Spacing::symmetric &&
        turned[i] + turned[turned.size() - 1 - i] != turned.front() + turned.back())
      return false;
  }
  return true;
}

bool Rule::allows(const Coins& turned) const {
  return std::ranges::any_of(clauses, [&](const Clause& clause) { return clause.allows(turned); });
}

Rule parse_rule(std::string_view text) {
  std::string name = ascii::lower_case(text);
  std::ranges::replace_if(
      name, [](char letter) { return letter == ' ' || letter == '_'; }, '-');
  const auto known = std::ranges::find(family, name, &NamedRule::name);
  if (known != family.end()) return parse_rule(known->code);
  if (const auto rule = parse_code(name)) return *rule;
  std::vector<std::string> names(family.size());
  std::ranges::transform(family, names.begin(), &NamedRule::name);
  throw Error(fmt::format(
      "'{}' is not a coin game{}\nGive a code such as 1-3, 1+C, 3C(5), 3E or 4FS, or one of: {}",
      text, did_you_mean(name, names), fmt::join(names, ", ")));
}

}  // namespace vecgame::coins
