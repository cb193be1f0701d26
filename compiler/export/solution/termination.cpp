#include "compiler/export/solution/termination.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/export/solution/names.hpp"
#include "compiler/export/solution/prose.hpp"

namespace vecgame {
namespace {

class TerminationWriter {
 public:
  TerminationWriter(const Machine& machine, const Induction& induction,
                    const Termination& termination)
      : induction_(induction), termination_(termination), names_(machine) {
    for (const PotentialStep& step : termination.steps)
      left_.insert(step.struck.begin(), step.struck.end());
  }

  void write(Document& document) && {
    const std::array scopes{
        "Suppose that a play never ends.",
        "Some register is positive at the start, and every move that does not end the game leaves "
        "some register positive if one was. Suppose that a play never ends.",
        "Suppose that a play never ends, although all its positions are good, and Alice plays as "
        "in "
        "section 4."};
    const char* opening = scopes[static_cast<std::size_t>(termination_.scope)];
    if (left_.empty())
      return document.paragraph(
          "", fmt::format("{} That cannot be, as every move that it could make ends the game.",
                          opening));
    document.paragraph(
        "",
        fmt::format("{} It can use only {}, and it uses some rule infinitely often. We strike out "
                    "the rules that it can use only finitely often, and each time look at the play "
                    "after their last use. A nonnegative integer that never rises can fall only "
                    "finitely often.",
                    opening, rules(left_)));
    std::vector<std::string> items;
    for (const PotentialStep& step : termination_.steps) {
      items.push_back(step_text(step));
      for (const LemmaMove& move : step.struck) left_.erase(move);
    }
    document.list(items);
    document.paragraph("", is_by_player()
                               ? "No rule is left, so such a play ends."
                               : "No rule is left, so every play of the state game ends.");
  }

 private:
  bool is_by_player() const { return termination_.scope == Termination::Scope::winning; }

  // "rules 1 and 3", with the rules of a shared state apart for each player if that matters.
  std::string rules(const std::set<LemmaMove>& moves) const {
    std::map<std::string, std::set<std::size_t>> numbers;
    for (const auto& [number, rule] : moves) {
      const StateLemma& lemma = induction_.lemmas[number];
      const bool is_own = is_by_player() && names_.is_shared(lemma.state);
      numbers[is_own ? ProseNames::player(lemma.mover) + "'s rule" : "rule"].insert(
          names_.rule(lemma.state, rule));
    }
    std::vector<std::string> parts;
    parts.reserve(numbers.size());
    for (const auto& [noun, each] : numbers) parts.push_back(numbered_in_prose(noun, each));
    return fmt::to_string(fmt::join(parts, ", and "));
  }

  // "If $a = 0$, let $h = 2$ in `A`, and $h = 1$ in `B`. "
  std::string heights_text(const PotentialStep& step) const {
    std::string text;
    for (const auto& [region, heights] : step.heights) {
      std::map<std::int64_t, std::vector<std::string>, std::greater<>> levels;
      for (const auto& [number, height] : heights) {
        const StateLemma& lemma = induction_.lemmas[number];
        levels[height].push_back(is_by_player() ? names_.state(lemma.state, lemma.mover)
                                                : names_.state(lemma.state));
      }
      std::vector<std::string> parts;
      parts.reserve(levels.size());
      for (const auto& [height, states] : levels)
        parts.push_back(
            fmt::format("${} = {}$ in {}", names_.height(), height, list_in_prose(states)));
      const std::string ranges = names_.ranges(region);
      text += fmt::format("{}et {}. ", ranges.empty() ? "L" : "If " + ranges + ", l",
                          fmt::join(parts, "; "));
    }
    return text.empty() ? "" : fmt::format("{}Otherwise let ${} = 0$. ", text, names_.height());
  }

  std::string step_text(const PotentialStep& step) const {
    if (step.among.empty()) {
      return step.struck == left_
                 ? fmt::format("{} cycle of states can be made of {} alone.",
                               is_by_player() ? "As the players take turns, no" : "No",
                               rules(left_))
                 : fmt::format(
                       "No cycle of states that the remaining rules make passes through {}. Strike "
                       "{} out.",
                       rules(step.struck), step.struck.size() == 1 ? "that" : "those");
    }
    const Term sum = linear_term({{step.weights.begin(), step.weights.end()}});
    std::vector<std::string> summands;
    if (!sum.is_constant()) summands.push_back(value_in_prose(sum, names_.registers()));
    if (!step.heights.empty()) summands.push_back(names_.height());
    const std::string potential = fmt::format("${}$", fmt::join(summands, " + "));
    std::string text = heights_text(step);
    if (step.struck == left_) {
      return fmt::format("{}{} {} falls under {}.", text, text.empty() ? "The number" : "Then",
                         potential, left_.size() == 1 ? rules(left_) : "each of " + rules(left_));
    }
    if (step.among == left_) {
      text += fmt::format("No remaining rule raises {}", potential);
    } else {
      text += fmt::format(
          "No other remaining rule leads to or from the states of {}. In those states {} never "
          "rises",
          rules(step.among), potential);
    }
    return fmt::format("{}, and it falls under {}. Strike {} out.", text, rules(step.struck),
                       step.struck.size() == 1 ? "that" : "those");
  }

  const Induction& induction_;
  const Termination& termination_;
  ProseNames names_;
  std::set<LemmaMove> left_;  // the moves that are not yet struck
};

}  // namespace

void write_termination(Document& document, const Machine& machine, const Induction& induction,
                       const std::optional<Termination>& termination) {
  document.heading(termination ? "5. Play ends" : "5. Does play end?");
  if (termination) return TerminationWriter(machine, induction, *termination).write(document);
  const bool is_tested =
      std::ranges::count(induction.lemmas, StateLemma::Status::unknown, &StateLemma::status) == 0;
  document.paragraph(
      "Not proved.",
      fmt::format(
          "Good moves keep Alice from losing, but they might go on for ever. We assume that "
          "she can choose them so that play ends.{}",
          is_tested ? fmt::format(" A computer search found that she wins from every good "
                                  "position with each register up to {}.",
                                  induction.tested_to)
                    : ""));
}

}  // namespace vecgame
