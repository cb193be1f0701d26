#include "runtime/finder/formula_finder.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/checker/claim_automaton.hpp"
#include "runtime/text/ascii.hpp"

namespace vecgame {
namespace {

using Texts = std::vector<std::string>;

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

bool FormulaFinder::is_equal(const std::string& text, const Automaton& set) const {
  std::vector<std::size_t> tracks(alphabet_.tracks);
  std::iota(tracks.begin(), tracks.end(), 0);
  const Automaton formula =
      claim_automaton(Claim(text, placeholders_), tracks, alphabet_.base, budget_);
  return is_empty(combine(formula, set, std::not_equal_to{}, budget_), budget_);
}

// Tries "guard and test", and "not (guard and test)".
std::optional<std::string> FormulaFinder::find(const Automaton* set,
                                               const std::vector<bool>& samples) const {
  for (const Formula& guard : guards_) {
    for (const bool is_negated : {false, true}) {
      for (const Formula& test : tests_) {
        std::size_t i = 0;
        while (i < samples.size() &&
               ((guard.samples[i] && test.samples[i]) != is_negated) == samples[i])
          ++i;
        if (i < samples.size()) continue;
        std::string text = guard.text == "true"  ? test.text
                           : test.text == "true" ? guard.text
                                                 : guard.text + " and " + test.text;
        if (is_negated) text = fmt::format("not ({})", text);
        if (set == nullptr || is_equal(text, *set)) return text;
      }
    }
  }
  return std::nullopt;
}

std::string FormulaFinder::describe(const Automaton& set) const {
  constexpr std::size_t most_listed = 8;
  std::vector<bool> samples;
  Texts members;
  for (const auto& point : points_) {
    samples.push_back(set.accepts({point.begin(), point.end()}));
    if (samples.back() && members.size() < most_listed)
      members.push_back(fmt::format("({}), ", fmt::join(point, ", ")));
  }
  const std::optional<std::string> formula = find(&set, samples);
  if (!formula) {
    return fmt::format("at {}... (an automaton of {} states)", fmt::join(members, ""),
                       minimise(set, budget_).size());
  }
  if (*formula == "true") return "always";
  return "if " + with_names(*formula);
}

std::optional<std::string> FormulaFinder::guess(
    const std::function<bool(const std::vector<std::int64_t>&)>& test) const {
  std::vector<bool> samples;
  samples.reserve(points_.size());
  for (const auto& point : points_) samples.push_back(test(point));
  const std::optional<std::string> formula = find(nullptr, samples);
  return formula ? std::optional(with_names(*formula)) : std::nullopt;
}

std::string FormulaFinder::with_names(const std::string& formula) const {
  std::vector<std::string> names = names_;
  names.resize(placeholders_.size());
  return ascii::replaced(formula, {{"x0", names[0]}, {"x1", names[1]}, {"x2", names[2]}});
}

}  // namespace vecgame
