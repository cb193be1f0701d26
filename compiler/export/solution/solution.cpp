#include "compiler/export/solution/solution.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/export/solution/construction.hpp"
#include "compiler/export/solution/lemma_section.hpp"
#include "compiler/export/solution/prose.hpp"
#include "compiler/export/solution/state_game.hpp"
#include "compiler/export/solution/termination.hpp"
#include "compiler/induction/simplify.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

using Sentences = std::vector<std::string>;

class SolutionWriter {
 public:
  SolutionWriter(const Machine& machine, const Claim& claim, const Induction& induction,
                 const SolutionSettings& settings, const Budget& budget)
      : machine_(machine),
        induction_(induction),
        settings_(settings),
        budget_(budget),
        names_(machine),
        claim_(simplified(condition_of(claim, 1, 1), {OpenRange{1}}, budget)),
        lemmas_(machine, induction, budget),
        termination_(find_termination(machine, induction, budget)),
        document_(settings.markup,
                  ascii::trimmed(settings.title).empty() ? "Solution" : settings.title) {
    if (!induction.of(machine.start.state, machine.start.player()).formula.empty())
      start_ = cases_of_start(machine, induction, claim, budget);
    add_definitions(claim_, definitions_);
    find_gaps();
  }

  WrittenSolution write(const Game& game) && {
    if (!gaps_.empty()) write_warning();
    write_theorem();
    write_sample_game(document_, machine_, game, budget_);
    write_state_game(document_, machine_, settings_.layout);
    const std::vector<Document::Row> appendix = write_referee(document_, machine_, game);
    lemmas_.write(document_, definitions_, claim_, termination_.has_value());
    write_termination(document_, machine_, induction_, termination_);
    write_conclusion();
    if (!appendix.empty()) {
      document_.heading("Appendix: the tuples");
      document_.table(appendix);
    }
    return {std::move(document_).finish(), std::move(gaps_)};
  }

 private:
  bool always_ends() const {
    return termination_ && termination_->scope != Termination::Scope::winning;
  }

  void find_gaps() {
    using enum WrittenLemma::Status;
    std::map<WrittenLemma::Status, std::set<std::size_t>> numbers;
    std::set<std::size_t> vague;  // the states without a formula
    for (std::size_t i = 0; i < lemmas_.lemmas().size(); ++i) {
      const WrittenLemma& lemma = lemmas_.lemmas()[i];
      numbers[lemma.status].insert(i + 1);
      if (!lemma.condition) vague.insert(lemma.lemmas[0]->state);
    }
    const auto add = [&](WrittenLemma::Status status, const std::string& words) {
      if (numbers[status].empty()) return;
      gaps_.push_back(fmt::format("{} {} {}", numbered_in_prose("lemma", numbers[status]),
                                  numbers[status].size() == 1 ? "is" : "are", words));
    };
    add(tested, fmt::format("only tested, with each register up to {}", induction_.tested_to));
    add(unwritten, "checked by a computer, but without a written proof");
    add(open, "not proved");
    Sentences states;
    for (const std::size_t state : vague) states.push_back(names_.state(state));
    if (!states.empty())
      gaps_.push_back("no formula is known for the good positions in " + list_in_prose(states));
    if (!termination_) gaps_.emplace_back("it is not shown that Alice can bring play to an end");
    // The claim also says that the second player wins wherever the first does not.
    if (termination_ && !always_ends() && !claim_.is_true() && !settings_.is_claim_proved)
      gaps_.emplace_back(
          "it is not shown that Bob wins wherever Alice does not, as play may go on for ever");
    const auto needs_test = [&](const ProofCase& each) {
      return !each.is_exact && !is_rearranged(each.is_good, each.by_moves);
    };
    if (std::ranges::any_of(start_, needs_test))
      gaps_.push_back(fmt::format("the last step of the conclusion is only tested, for n up to {}",
                                  max_tested_input));
  }

  void write_warning() {
    Sentences items;
    for (std::string gap : gaps_) {
      gap[0] = static_cast<char>(gap[0] - 'a' + 'A');
      items.push_back(ascii::replaced(gap, {{" n ", " $n$ "}}) + ".");
    }
    if (settings_.is_claim_proved) {
      items.emplace_back("The theorem itself is true: a computer has checked another proof of it.");
    } else if (settings_.claim_tested_to > 0) {
      items.push_back(fmt::format("The theorem itself is only tested, for $n$ up to {}.",
                                  settings_.claim_tested_to));
    }
    document_.warning("This is not a complete proof.", items);
  }

  std::string theorem() const {
    if (claim_.is_true()) return "Alice has a winning strategy for every $n$.";
    if (claim_.is_constant())
      return always_ends() ? "Bob has a winning strategy for every $n$."
                           : "Alice has a winning strategy for no $n$.";
    return fmt::format("Alice has a winning strategy exactly when {}.{}",
                       condition_in_prose(claim_, {"n"}),
                       always_ends() ? " For every other $n$, Bob has one." : "");
  }

  void write_theorem() {
    document_.paragraph(
        "The game.",
        fmt::format(
            "Fix a positive integer ${0}$ and a finite set ${1}$ of ${0}$-tuples of integers. The "
            "board begins as $(n, 0, …, 0)$, with $n ≥ 1$. Alice, who moves first, and Bob take "
            "turns "
            "adding a tuple of ${1}$ to it, and no coordinate may become negative. A player who "
            "cannot "
            "move, and so would have to write a negative number, loses.",
            names_.dimension(), names_.tuple_set()));
    Sentences sentences;
    std::set<std::string> notation;
    add_notation(claim_, notation);
    for (const auto& definition : definitions_) {
      sentences.push_back(definition_in_prose(*definition, budget_));
      add_notation(definition->body, notation);
    }
    sentences.insert(sentences.end(), notation.begin(), notation.end());
    if (!sentences.empty()) document_.paragraph("Notation.", "For nonnegative integers:");
    document_.list(sentences);
    const bool is_proved = gaps_.empty() || settings_.is_claim_proved;
    document_.paragraph(is_proved                       ? "Theorem."
                        : settings_.claim_tested_to > 0 ? "Theorem (only tested)."
                                                        : "Theorem (not proved).",
                        fmt::format("For the ${}$ and ${}$ of section 2, {}", names_.dimension(),
                                    names_.tuple_set(), theorem()));
  }

  // At the start the first register is n, and the others are 0.
  Sentences start_names() const {
    Sentences names(machine_.registers.size());
    names[0] = "n";
    return names;
  }

  std::string start_text(const ProofCase& each) const {
    const Sentences names = start_names();
    const auto& [low, high] = each.ranges[0];
    std::string text = start_.size() == 1 ? ""
                       : high             ? fmt::format("Let $n ≤ {}$. ", *high)
                                          : fmt::format("Let $n ≥ {}$. ", low);
    if (each.moves.empty()) {
      text += "Alice cannot open, and loses.";
    } else {
      text += fmt::format("{} {} in {}, which {}.",
                          machine_.start.delta ? "The opening leads to" : "Play begins at",
                          values_in_prose(each.moves[0].registers, names),
                          lemmas_.place(machine_.start.state, machine_.start.player()),
                          good_or_bad(each.by_moves, names));
    }
    const std::string agreement = lemmas_.agreement(each, names);
    if (!agreement.empty() && !each.is_good.is_constant())
      text += fmt::format(" The theorem asks that {}.", condition_in_prose(each.is_good, names));
    return text + agreement;
  }

  void write_conclusion() {
    document_.heading("6. Conclusion");
    document_.paragraph(
        "",
        fmt::format(
            "{}From a good position, by the lemmas, Alice has a good move on her turn, which she "
            "plays{}, and all of Bob's moves are good. So she is never stuck and Bob "
            "never wins; by section 5 play ends, and she wins. From a bad position, Bob has a "
            "bad move on his turn, and all of Alice's moves are bad. By playing bad moves he never "
            "loses, so {}.",
            gaps_.empty() ? "" : "We grant what is not proved above. ",
            termination_ ? " as in section 4" : "",
            always_ends() ? "he wins, as play ends" : "Alice has no winning strategy"));
    Sentences parts;
    for (const ProofCase& each : start_) parts.push_back(start_text(each));
    if (start_.empty())
      parts.emplace_back(
          "It remains to show that play begins at a good position just for the $n$ of the theorem, "
          "which we do not prove.");
    document_.paragraph(
        "", fmt::format("{} By section 3 the game on the board has the same result. So{} {}",
                        fmt::join(parts, " "), gaps_.empty() ? "" : ", if the gaps are filled,",
                        theorem()));
  }

  const Machine& machine_;
  const Induction& induction_;
  const SolutionSettings& settings_;
  const Budget& budget_;
  ProseNames names_;
  Term claim_;
  TermDefinitions definitions_;  // that the claim needs
  LemmaSection lemmas_;
  std::optional<Termination> termination_;
  std::vector<ProofCase> start_;  // none if the first state has no formula
  Sentences gaps_;
  Document document_;
};

}  // namespace

WrittenSolution write_solution(const Machine& machine, const Game& game, const Claim& claim,
                               const Induction& induction, const SolutionSettings& settings,
                               const Budget& budget) {
  const Obstacle& obstacle = induction.obstacle;
  if (obstacle.limit != Limit::none) throw OutOfReach(obstacle.text, obstacle.limit);
  return SolutionWriter(machine, claim, induction, settings, budget).write(game);
}

}  // namespace vecgame
