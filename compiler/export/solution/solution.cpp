#include "compiler/export/solution/solution.hpp"

#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/export/solution/construction.hpp"
#include "compiler/induction/potential.hpp"
#include "runtime/engines/plan/plan.hpp"

namespace vecgame {
namespace {

using Sentences = std::vector<std::string>;

// "is good", "is bad" or "is good exactly when ..."
std::string good_or_bad(const Term& condition, const std::vector<std::string>& names) {
  if (condition.is_constant()) return condition.is_true() ? "is good" : "is bad";
  return "is good exactly when " + condition_in_prose(condition, names);
}

// A sentence which says that two conditions agree in the case at hand. Empty if they are the same.
std::string agreement(const Term& one, const Term& other, const std::vector<std::string>& names) {
  if (one == other) return "";
  if (one.is_constant() && !other.is_constant()) return agreement(other, one, names);
  if (other.is_constant()) {
    return fmt::format(" Here it is {} true that {}.", other.is_true() ? "always" : "never",
                       condition_in_prose(one, names));
  }
  return fmt::format(" These agree, as {} exactly when {}.", condition_in_prose(one, names),
                     condition_in_prose(other, names));
}

std::string values_in_prose(const std::vector<Term>& values,
                            const std::vector<std::string>& names) {
  Sentences parts;
  for (const Term& value : values) parts.push_back(value_in_prose(value, names));
  return fmt::format("$({})$", fmt::join(parts, ", "));
}

// What a reader must know of the functions that the term calls.
void add_facts(const Term& term, std::set<std::string>& facts) {
  const bool is_power = term.function == "is_power" && term.operands[1].is_constant() &&
                        term.operands[1].form.constant > 1;
  if (is_power || term.function == "is_pow2") {
    facts.insert(
        fmt::format(" We use freely that, for an integer $m$, ${0}m$ is a power of {0} exactly "
                    "when $m$ is, and that 1 is the only power of {0} that {0} does not divide.",
                    is_power ? term.operands[1].form.constant.str() : "2"));
  }
  if (term.function == "popcount") facts.insert(" `popcount` counts the ones in binary.");
  if (term.function == "xor") facts.insert(" `xor` adds in binary without carries.");
  if (term.function == "is_odious" || term.function == "is_evil")
    facts.insert(" We use freely that $2m$ has as many binary ones as $m$, and $2m + 1$ one more.");
  for (const Term& operand : term.operands) add_facts(operand, facts);
}

class SolutionWriter {
 public:
  SolutionWriter(const Machine& machine, const Claim& claim, const Induction& induction,
                 Markup markup, const Budget& budget)
      : machine_(machine),
        induction_(induction),
        names_(machine),
        claim_(condition_of(claim, 1)),
        start_(cases_of_start(machine, induction, claim, budget)),
        document_(markup, "Solution") {
    for (const StateLemma& lemma : induction.lemmas)
      cases_.push_back(cases_of_lemma(machine, induction, lemma, budget));
    potential_ = widest_potential(machine, induction, budget);
  }

  std::string write(const Game& game) && {
    document_.paragraph(
        "The game.",
        "Fix a positive integer $k$ and a finite set $S$ of $k$-tuples of integers. The board "
        "begins as $(n, 0, …, 0)$, with $n ≥ 1$. Alice, who moves first, and Bob take turns adding "
        "a tuple of $S$ to it, and no coordinate may become negative. A player who cannot move, "
        "and so would have to write a negative number, loses.");
    document_.paragraph("Theorem.", "For the $k$ and $S$ of section 2, " + theorem());
    write_state_game(document_, machine_, induction_);
    write_referee(document_, machine_, game);
    write_lemmas();
    write_potential();
    write_conclusion();
    return std::move(document_).finish();
  }

 private:
  bool always_ends() const { return potential_.scope != MachinePotential::Scope::winning; }

  std::string theorem() const {
    if (claim_.is_true()) return "Alice has a winning strategy for every $n$.";
    if (claim_.is_constant())
      return always_ends() ? "Bob has a winning strategy for every $n$."
                           : "Alice has a winning strategy for no $n$.";
    return fmt::format("Alice has a winning strategy exactly when {}.{}",
                       condition_in_prose(claim_, {"n"}),
                       always_ends() ? " For every other $n$, Bob has one." : "");
  }

  std::string state_of(const StateLemma& lemma) const {
    return names_.state(lemma.state, lemma.mover);
  }

  void write_lemmas() {
    Sentences definitions;
    std::set<std::string> facts;
    add_facts(claim_, facts);
    for (const StateLemma& lemma : induction_.lemmas) {
      const Term condition = condition_of(machine_, lemma);
      add_facts(condition, facts);
      definitions.push_back(fmt::format("A position in {} {}.", state_of(lemma),
                                        good_or_bad(condition, names_.registers())));
    }
    document_.heading("4. Good and bad positions");
    document_.paragraph("", "We call each position of the state game good or bad, as follows.");
    document_.list(definitions);
    document_.paragraph(
        "",
        fmt::format(
            "A move is good if it leads to a good position or wins for Alice, and "
            "otherwise bad. Each case below lists all the legal rules, unless one wins at once for "
            "the mover. To see whether a move is good, we put its new registers into the list "
            "above and simplify, so all conditions speak of the registers before the move.{}",
            fmt::join(facts, "")));
    for (std::size_t number = 0; number < cases_.size(); ++number) {
      const StateLemma& lemma = induction_.lemmas[number];
      document_.paragraph(
          fmt::format("Lemma {}.", number + 1),
          fmt::format("A position in {} is good exactly when {}.", state_of(lemma),
                      lemma.mover == Player::first ? "Alice has a good move"
                                                   : "all of Bob's moves are good"));
      Sentences items;
      for (const ProofCase& each : cases_[number]) items.push_back(case_text(lemma, each));
      document_.list(items);
    }
  }

  std::string case_text(const StateLemma& lemma, const ProofCase& each) const {
    const std::vector<std::string>& names = names_.registers();
    const std::string ranges = names_.ranges(each.ranges);
    std::string text =
        fmt::format("{} position {}.", ranges.empty() ? "The" : "If " + ranges + ", the",
                    good_or_bad(each.is_good, names));
    if (each.moves.empty())
      text += fmt::format(" {} has no move.", ProseNames::player(lemma.mover));
    Sentences chosen;
    for (const CaseMove& move : each.moves) {
      const Rule& rule = machine_.states[lemma.state].rules[move.rule];
      const std::size_t number = names_.rule(lemma.state, move.rule);
      if (rule.ending != Ending::go_to) {
        text +=
            fmt::format(" Rule {} wins for {}.", number, move.is_good.is_true() ? "Alice" : "Bob");
        continue;
      }
      if (move.is_chosen) chosen.push_back(fmt::to_string(number));
      const bool is_same = move.is_good == each.is_good && !move.is_good.is_constant();
      text += fmt::format(
          " Rule {} leads to {} in {}, which {}.", number, values_in_prose(move.registers, names),
          names_.state(rule.target, opponent(lemma.mover)),
          is_same ? "is good under the same condition" : good_or_bad(move.is_good, names));
    }
    text += agreement(each.is_good, each.by_moves, names);
    if (chosen.empty()) return text;
    return fmt::format("{} From a good position Alice plays rule {}{}.", text,
                       list_in_prose(chosen, "or"), chosen.size() > 1 ? ", whichever is good" : "");
  }

  // " It changes by $0$ under rules 1 and 4; by $−3$ under rule 2."
  std::string changes() const {
    std::map<std::int64_t, std::set<std::size_t>, std::greater<>> rules;
    for (const auto& [move, change] : potential_.changes)
      rules[change].insert(names_.rule(induction_.lemmas[move.first].state, move.second));
    Sentences parts;
    for (const auto& [change, numbers] : rules) {
      Sentences texts;
      for (const std::size_t number : numbers) texts.push_back(fmt::to_string(number));
      parts.push_back(fmt::format("by ${}$ under rule{} {}", integer_in_prose(change),
                                  numbers.size() > 1 ? "s" : "", list_in_prose(texts)));
    }
    return parts.empty() ? "" : fmt::format(" It changes {}.", fmt::join(parts, "; "));
  }

  void write_potential() {
    const std::array scopes{
        "Consider any move that does not end the game.",
        "The registers are not all 0 at the start, and no move after which play goes on makes them "
        "all 0. Consider any such move.",
        "Consider the moves from good positions that do not end the game: those of Alice that "
        "section 4 names, and all of Bob's."};
    const Term sum{.form = {{potential_.weights.begin(), potential_.weights.end()}}};
    document_.heading("5. A quantity that falls");
    document_.paragraph("", fmt::format("{} Let $M = {}$.{} Give each position a height $h$:",
                                        scopes[static_cast<std::size_t>(potential_.scope)],
                                        value_in_prose(sum, names_.registers()), changes()));
    Sentences items;
    for (std::size_t region = 0; region < potential_.regions.size(); ++region) {
      std::map<std::int64_t, Sentences, std::greater<>> levels;
      for (const auto& [number, height] : potential_.heights[region])
        levels[height].push_back(state_of(induction_.lemmas[number]));
      Sentences parts;
      for (const auto& [height, states] : levels)
        parts.push_back(fmt::format("$h = {}$ in {}", height, list_in_prose(states)));
      const std::string ranges = names_.ranges(potential_.regions[region]);
      if (parts.empty()) continue;
      items.push_back(fmt::format("{}{}.", ranges.empty() ? "" : "If " + ranges + ": ",
                                  fmt::join(parts, "; ")));
    }
    document_.list(items);
    document_.paragraph(
        "", fmt::format("Comparing with the table of rules, {}. As $M$ and $h$ are nonnegative "
                        "integers, {}.",
                        potential_.scale == 0
                            ? "each of these moves either lowers $M$, or keeps $M$ and lowers $h$"
                            : fmt::format("each of these moves lowers ${}M + h$", potential_.scale),
                        always_ends() ? "every play of the state game ends"
                                      : "such moves cannot go on for ever"));
  }

  void write_conclusion() {
    document_.heading("6. Conclusion");
    document_.paragraph(
        "",
        fmt::format(
            "From a good position, by the lemmas, Alice has a good move on her turn, which she "
            "plays as in section 4, and all of Bob's moves are good. So she is never stuck and Bob "
            "never "
            "wins; by section 5 play ends, and she wins. From a bad position, Bob has a "
            "bad move on his turn, and all of Alice's moves are bad. By playing bad moves he never "
            "loses, so {}.",
            always_ends() ? "he wins, as play ends" : "Alice has no winning strategy"));
    std::vector<std::string> names = names_.registers();
    names[0] = "n";
    Sentences parts;
    for (const ProofCase& each : start_) {
      const auto& [low, high] = each.ranges[0];
      std::string text = start_.size() == 1 ? ""
                         : high             ? fmt::format("Let $n ≤ {}$. ", *high)
                                            : fmt::format("Let $n ≥ {}$. ", low);
      if (each.moves.empty()) {
        text += "Alice cannot open, and loses, as the theorem says.";
      } else {
        text += fmt::format("{} {} in {}, which {}.",
                            machine_.start.delta ? "The opening leads to" : "Play begins at",
                            values_in_prose(each.moves[0].registers, names),
                            names_.state(machine_.start.state, machine_.start.player()),
                            good_or_bad(each.by_moves, names));
      }
      if (each.is_good != each.by_moves && !each.is_good.is_constant())
        text += fmt::format(" The theorem asks that {}.", condition_in_prose(each.is_good, names));
      parts.push_back(text + agreement(each.is_good, each.by_moves, names));
    }
    document_.paragraph("", fmt::format("{} By section 3 the game on the board has the same "
                                        "result. So {}",
                                        fmt::join(parts, " "), theorem()));
  }

  const Machine& machine_;
  const Induction& induction_;
  ProseNames names_;
  Term claim_;
  std::vector<ProofCase> start_;
  std::vector<std::vector<ProofCase>> cases_;  // by lemma
  MachinePotential potential_;
  Document document_;
};

void require_formulas(const Machine& machine, const Induction& induction) {
  const Obstacle& obstacle = induction.obstacle;
  if (obstacle.limit != Limit::none) throw OutOfReach(obstacle.text, obstacle.limit);
  const std::vector<ByPlayer<bool>> turns = find_turns(machine);
  for (const StateLemma& lemma : induction.lemmas) {
    if (!lemma.formula.empty() || machine.registers.size() > max_counters) continue;
    const bool is_shared = turns[lemma.state][opponent(lemma.mover)];
    throw OutOfReach(fmt::format(
        "no formula was found for state {0}; say when the first player wins there, with a line "
        "`lemma {0}{1}{2}: ...`",
        machine.states[lemma.state].name, is_shared ? " " : "",
        is_shared ? name_of(lemma.mover) : ""));
  }
  if (!induction.is_proved()) throw OutOfReach(obstacle.text);
}

}  // namespace

std::string write_solution(const Machine& machine, const Game& game, const Claim& claim,
                           const Induction& induction, Markup markup, const Budget& budget) {
  require_formulas(machine, induction);
  return SolutionWriter(machine, claim, induction, markup, budget).write(game);
}

}  // namespace vecgame
