#include "runtime/proof/finder/formula_finder.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/base/ascii.hpp"
#include "runtime/proof/automata/claim_automaton.hpp"

namespace vecgame {
namespace {

using Texts = std::vector<std::string>;

// Where few samples are asked about, most formulas fit them, and each costs an automaton.
constexpr int most_formulas_tried = 2000;

// Every way to choose one of `count` values for each track, as the digits of a letter.
std::vector<std::vector<std::int64_t>> all_choices(int count, std::size_t tracks) {
  const Alphabet digits{count, tracks};
  std::vector choices(digits.size(), std::vector<std::int64_t>(tracks));
  for (std::size_t letter = 0; letter < digits.size(); ++letter) {
    for (std::size_t track = 0; track < tracks; ++track)
      choices[letter][track] = digits.digit(letter, track);
  }
  std::ranges::stable_sort(choices, {},
                           [](const auto& each) { return std::reduce(each.begin(), each.end()); });
  return choices;
}

Texts guard_texts(std::size_t tracks) {
  Texts texts;
  for (const auto& choice : all_choices(3, tracks)) {
    Texts parts;
    for (std::size_t track = 0; track < tracks; ++track) {
      if (choice[track] > 0)
        parts.push_back(fmt::format("x{} {} 0", track, choice[track] == 1 ? ">" : "=="));
    }
    texts.push_back(parts.empty() ? "true" : fmt::to_string(fmt::join(parts, " and ")));
  }
  // Some tracks are even or odd, and at least one is left to the test.
  for (const auto& choice : all_choices(3, tracks)) {
    Texts parts;
    for (std::size_t track = 0; track < tracks; ++track) {
      if (choice[track] > 0)
        parts.push_back(fmt::format("x{} % 2 == {}", track, choice[track] - 1));
    }
    if (!parts.empty() && parts.size() < tracks)
      texts.push_back(fmt::to_string(fmt::join(parts, " and ")));
  }
  return texts;
}

// Each test is followed by its negation.
Texts test_texts(Alphabet alphabet) {
  Texts texts{"true", "false"};
  for (const auto& factors : all_choices(alphabet.tracks < 3 ? 4 : 3, alphabet.tracks)) {
    Texts terms;
    for (std::size_t track = 0; track < alphabet.tracks; ++track) {
      if (factors[track] > 0)
        terms.push_back(fmt::format(
            "{}x{}", factors[track] > 1 ? fmt::format("{}*", factors[track]) : "", track));
    }
    if (terms.empty()) continue;
    const std::string sum = fmt::to_string(fmt::join(terms, " + "));
    const auto compare = [&](const std::string& left, const char* sign, const char* opposite,
                             int right) {
      for (const char* each : {sign, opposite})
        texts.push_back(fmt::format("{} {} {}", left, each, right));
    };
    for (int constant = 0; constant <= 3; ++constant) {
      compare(sum, "==", "!=", constant);
      compare(sum, ">", "<=", constant);
      const std::string argument = constant == 0 ? sum : fmt::format("{} + {}", sum, constant);
      const std::string power = alphabet.base == 2
                                    ? fmt::format("is_pow2({})", argument)
                                    : fmt::format("is_power({}, {})", argument, alphabet.base);
      texts.insert(texts.end(), {power, "not " + power});
      if (alphabet.base == 2)
        texts.insert(texts.end(), {"is_odious(" + argument + ")", "is_evil(" + argument + ")"});
    }
    for (int modulus = 2; modulus <= 8; ++modulus) {
      const std::string left =
          fmt::format("{} % {}", terms.size() > 1 ? "(" + sum + ")" : sum, modulus);
      for (int remainder = 0; remainder < modulus; ++remainder)
        compare(left, "==", "!=", remainder);
    }
  }
  return texts;
}

// Such as "x0 % 7 == 0 or x0 % 7 == 2", which lists the fewer remainders, and then any exceptions.
// It is a guess from the first numbers.
std::optional<std::string> periodic_text(const Automaton& set, const Automaton& asked,
                                         const Budget& budget) {
  constexpr int sampled = 2048;
  constexpr int longest_period = 256;
  constexpr std::size_t most_exceptions = 16;
  std::vector<std::optional<bool>> samples(sampled);
  for (int x = 0; x < sampled; ++x) {
    if (asked.accepts({x})) samples[x] = set.accepts({x});
  }
  for (int period = 1; period <= longest_period; ++period) {
    budget.check();
    std::vector<std::optional<bool>> pattern(period);
    std::vector<int> exceptions;
    for (int x = sampled - 1; x >= 0; --x) {
      if (!pattern[x % period]) pattern[x % period] = samples[x];
      if (samples[x] && samples[x] != pattern[x % period]) exceptions.push_back(x);
    }
    if (exceptions.size() > most_exceptions || (!exceptions.empty() && exceptions[0] > sampled / 4))
      continue;
    const bool lists_members =
        std::ranges::count(pattern, true) <= std::ranges::count(pattern, false);
    Texts parts;
    for (int remainder = 0; remainder < period; ++remainder) {
      if (pattern[remainder] == lists_members)
        parts.push_back(
            fmt::format("x0 % {} {} {}", period, lists_members ? "==" : "!=", remainder));
    }
    if (parts.empty()) parts.emplace_back(lists_members ? "false" : "true");
    std::string text = fmt::to_string(fmt::join(parts, lists_members ? " or " : " and "));
    std::string added;
    std::string removed;
    std::ranges::reverse(exceptions);
    for (const int x : exceptions) {
      if (samples[x] == true) {
        added += fmt::format(" or x0 == {}", x);
      } else {
        removed += fmt::format(" and x0 != {}", x);
      }
    }
    if (lists_members && parts.size() > 1 && !removed.empty()) text = fmt::format("({})", text);
    text.append(removed).append(added);
    for (const std::string_view idle : {"false or ", "true and "}) {
      if (text.starts_with(idle)) text.erase(0, idle.size());
    }
    return text;
  }
  return std::nullopt;
}

}  // namespace

FormulaFinder::FormulaFinder(Alphabet alphabet, std::vector<std::string> names, Budget budget)
    : budget_(std::move(budget)),
      alphabet_(alphabet),
      names_(std::move(names)),
      placeholders_{"x0", "x1", "x2"},
      points_(all_choices(std::array{64, 12, 6}[alphabet.tracks - 1], alphabet.tracks)),
      guards_(with_samples(guard_texts(alphabet.tracks))),
      tests_(with_samples(test_texts(alphabet))) {}

std::vector<FormulaFinder::Formula> FormulaFinder::with_samples(const Texts& texts) const {
  std::vector<Formula> formulas;
  for (const std::string& text : texts) {
    const Claim claim(text, placeholders_);
    Formula& formula = formulas.emplace_back(Formula{text});
    for (const auto& point : points_) formula.samples.push_back(claim.is_true_at(point, budget_));
  }
  return formulas;
}

bool FormulaFinder::agrees(const std::string& text, const Automaton& set,
                           const Automaton& asked) const {
  const Automaton formula = where_true(text, alphabet_, budget_);
  return !intersects(combine(formula, set, std::not_equal_to{}, budget_), asked, budget_);
}

// Tries "guard and test", and "not (guard and test)".
std::optional<std::string> FormulaFinder::find(
    const Samples& samples, const std::function<bool(const std::string&)>& is_right) const {
  for (const Formula& guard : guards_) {
    for (const bool is_negated : {false, true}) {
      for (const Formula& test : tests_) {
        std::size_t i = 0;
        while (i < samples.size() && (!samples[i] || ((guard.samples[i] && test.samples[i]) !=
                                                      is_negated) == *samples[i]))
          ++i;
        if (i < samples.size()) continue;
        std::string text = guard.text == "true"  ? test.text
                           : test.text == "true" ? guard.text
                                                 : guard.text + " and " + test.text;
        if (is_negated) text = fmt::format("not ({})", text);
        if (is_right(text)) return text;
      }
    }
  }
  return std::nullopt;
}

std::string FormulaFinder::describe(const Automaton& set) const {
  constexpr std::size_t most_listed = 8;
  Texts members;
  for (const auto& point : points_) {
    if (members.size() < most_listed && set.accepts({point.begin(), point.end()}))
      members.push_back(fmt::format("({}), ", fmt::join(point, ", ")));
  }
  const std::optional<std::string> text = formula(set, constant_automaton(alphabet_, true));
  if (!text) {
    return fmt::format("at {}... (an automaton of {} states)", fmt::join(members, ""),
                       minimise(set, budget_).size());
  }
  return *text == "true" ? "always" : "if " + *text;
}

std::optional<std::string> FormulaFinder::formula(const Automaton& set,
                                                  const Automaton& asked) const {
  Samples samples;
  for (const auto& point : points_) {
    const std::vector<BigInt> numbers(point.begin(), point.end());
    samples.push_back(asked.accepts(numbers) ? std::optional(set.accepts(numbers)) : std::nullopt);
  }
  int tries = most_formulas_tried;
  const auto is_right = [&](const std::string& text) {
    return tries-- > 0 && agrees(text, set, asked);
  };
  std::optional<std::string> text = find(samples, is_right);
  if (!text && alphabet_.tracks == 1) {
    text = periodic_text(set, asked, budget_);
    if (text && !agrees(*text, set, asked)) text.reset();
  }
  return text ? std::optional(with_names(*text)) : std::nullopt;
}

std::optional<std::string> FormulaFinder::guess(
    const std::function<bool(const std::vector<std::int64_t>&)>& test) const {
  Samples samples;
  samples.reserve(points_.size());
  for (const auto& point : points_) samples.emplace_back(test(point));
  const std::optional<std::string> formula = find(samples, [](const std::string&) { return true; });
  return formula ? std::optional(with_names(*formula)) : std::nullopt;
}

std::string FormulaFinder::with_names(const std::string& formula) const {
  std::vector<std::string> names = names_;
  names.resize(placeholders_.size());
  return ascii::replaced(formula, {{"x0", names[0]}, {"x1", names[1]}, {"x2", names[2]}});
}

}  // namespace vecgame
