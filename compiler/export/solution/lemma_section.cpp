#include "compiler/export/solution/lemma_section.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/export/solution/prose.hpp"
#include "compiler/induction/derive.hpp"
#include "compiler/induction/simplify.hpp"

namespace vecgame {
namespace {

WrittenLemma::Status status_of_written(const WrittenLemma& written, const Induction& induction) {
  using enum WrittenLemma::Status;
  const auto is_exact = [](const auto& cases) {
    return std::ranges::all_of(cases, &ProofCase::is_exact);
  };
  if (std::ranges::all_of(written.lemmas, &StateLemma::follows) &&
      std::ranges::all_of(written.cases, is_exact))
    return written.cases.empty() ? unwritten : proved;
  return written.cases.empty() || induction.tested_to == 0 ? open : tested;
}

// " From a good position Alice plays rule 2.", if she has a choice.
std::string strategy_text(const StateLemma& lemma, const ProofCase& each, const ProseNames& names) {
  std::vector<std::string> chosen;
  for (const CaseMove& move : each.moves) {
    if (move.is_chosen) chosen.push_back(fmt::to_string(names.rule(lemma.state, move.rule)));
  }
  if (chosen.empty() || each.moves.size() == 1) return "";
  return fmt::format(" From a good position Alice plays rule {}{}.", list_in_prose(chosen, "or"),
                     chosen.size() > 1 ? ", whichever is good" : "");
}

}  // namespace

std::string good_or_bad(const Term& condition, const std::vector<std::string>& names) {
  if (condition.is_constant()) return condition.is_true() ? "is good" : "is bad";
  return "is good exactly when " + condition_in_prose(condition, names);
}

std::string values_in_prose(const std::vector<Term>& values,
                            const std::vector<std::string>& names) {
  std::vector<std::string> parts;
  parts.reserve(values.size());
  for (const Term& value : values) parts.push_back(value_in_prose(value, names));
  return entries_in_prose(parts);
}

LemmaSection::LemmaSection(const Machine& machine, const Induction& induction, const Budget& budget)
    : machine_(machine), induction_(induction), budget_(budget), names_(machine) {
  for (const StateLemma& lemma : induction.lemmas) {
    std::optional<Term> condition;
    if (!lemma.formula.empty()) condition = condition_of(machine, lemma, budget);
    const WrittenLemma* last = lemmas_.empty() ? nullptr : &lemmas_.back();
    const bool is_twin =
        last != nullptr && last->lemmas[0]->state == lemma.state &&
        (condition && last->condition
             ? is_rearranged(*condition, *last->condition)
             : !condition && !last->condition && lemma.examples == last->lemmas[0]->examples);
    if (!is_twin) lemmas_.push_back({.condition = std::move(condition)});
    lemmas_.back().lemmas.push_back(&lemma);
  }
  for (WrittenLemma& written : lemmas_) {
    const auto can_be_argued = [&](const StateLemma* lemma) {
      return has_next_formulas(machine, induction, *lemma);
    };
    if (written.condition && std::ranges::all_of(written.lemmas, can_be_argued)) {
      for (const StateLemma* lemma : written.lemmas)
        written.cases.push_back(cases_of_lemma(machine, induction, *lemma, budget));
    }
    written.status = status_of_written(written, induction);
  }
}

std::string LemmaSection::place(std::size_t state, Player mover) const {
  const auto is_here = [&](const WrittenLemma& each) { return each.lemmas[0]->state == state; };
  if (std::ranges::count_if(lemmas_, is_here) == 1) return names_.state(state);
  return fmt::format("{} with {} to move", names_.state(state), ProseNames::player(mover));
}

// A name that only stands for another at a linear argument hides what is being claimed, so the
// sentence has the other name.
std::string LemmaSection::agreement(const ProofCase& each,
                                    const std::vector<std::string>& names) const {
  if (is_rearranged(each.is_good, each.by_moves)) return "";
  const char* mark = each.is_exact ? "" : " (only tested)";
  const auto both = [&](Unfolding unfolding) {
    return std::pair(unfolded(each.is_good, unfolding, each.ranges, budget_),
                     unfolded(each.by_moves, unfolding, each.ranges, budget_));
  };
  if (const auto [one, other] = both(Unfolding::all); is_rearranged(one, other))
    return fmt::format(" These agree, by the definitions{}.", mark);
  auto [one, other] = both(Unfolding::aliases);
  if (one.is_constant()) std::swap(one, other);
  if (other.is_constant()) {
    return fmt::format(" These agree, as here it is {} true that {}{}.",
                       other.is_true() ? "always" : "never", condition_in_prose(one, names), mark);
  }
  return fmt::format(" These agree, as {}{}.", equivalence_in_prose(one, other, names), mark);
}

std::string LemmaSection::meaning_of(const WrittenLemma& written) const {
  const StateLemma& lemma = *written.lemmas[0];
  const std::string subject = "A position in " + place(lemma.state, lemma.mover);
  if (written.condition)
    return fmt::format("{} {}.", subject, good_or_bad(*written.condition, names_.registers()));
  std::vector<std::string> examples;
  examples.reserve(lemma.examples.size());
  for (const Position& registers : lemma.examples) examples.push_back(tuple_in_prose(registers));
  return fmt::format(
      "{} is good exactly when Alice has a winning strategy from it. We know no formula for "
      "this.{}",
      subject,
      examples.empty() ? "" : " Some small good ones are " + list_in_prose(examples) + ".");
}

std::string LemmaSection::moves_text(const StateLemma& lemma, const ProofCase& each) const {
  const std::vector<std::string>& names = names_.registers();
  std::string text;
  if (each.moves.empty()) {
    const char* verdict =
        lemma.mover == Player::first ? ", so it must be bad" : ", so it must be good";
    text = fmt::format(" {} has no move{}.", ProseNames::player(lemma.mover),
                       each.is_good.is_constant() ? "" : verdict);
  }
  for (const CaseMove& move : each.moves) {
    const Rule& rule = machine_.states[lemma.state].rules[move.rule];
    const std::size_t number = names_.rule(lemma.state, move.rule);
    if (rule.ending != Ending::go_to) {
      text +=
          fmt::format(" Rule {} wins for {}.", number, move.is_good.is_true() ? "Alice" : "Bob");
      continue;
    }
    const bool is_same = is_rearranged(move.is_good, each.is_good) && !move.is_good.is_constant();
    text += fmt::format(
        " Rule {} leads to {} in {}, which {}.", number, values_in_prose(move.registers, names),
        place(rule.target, opponent(lemma.mover)),
        is_same ? "is good under the same condition" : good_or_bad(move.is_good, names));
  }
  return text;
}

// What is the same for both players is said once.
std::string LemmaSection::case_text(const WrittenLemma& written, std::size_t index,
                                    bool has_strategy) const {
  const ProofCase& first = written.cases.front()[index];
  const std::string ranges = names_.ranges(first.ranges);
  std::string text =
      fmt::format("{} position {}.", ranges.empty() ? "The" : "If " + ranges + ", the",
                  good_or_bad(first.is_good, names_.registers()));
  std::vector<std::string> moves;
  std::vector<std::string> agreements;
  for (std::size_t i = 0; i < written.lemmas.size(); ++i) {
    moves.push_back(moves_text(*written.lemmas[i], written.cases[i][index]));
    agreements.push_back(agreement(written.cases[i][index], names_.registers()));
  }
  const bool has_same_moves = moves.front() == moves.back();
  const std::string strategy = has_strategy ? strategy_text(*written.lemmas[0], first, names_) : "";
  if (has_same_moves) text += moves[0];
  if (has_same_moves && agreements.front() == agreements.back())
    return text + agreements[0] + strategy;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::string own =
        (has_same_moves ? "" : moves[i]) + agreements[i] + (i == 0 ? strategy : "");
    if (!own.empty())
      text +=
          fmt::format(" Let it be {}'s turn.{}", ProseNames::player(written.lemmas[i]->mover), own);
  }
  return text;
}

void LemmaSection::write_lemma(Document& document, std::size_t number, bool has_strategy) const {
  constexpr std::array marks{"", " (only tested)", " (no written proof)", " (not proved)"};
  const WrittenLemma& written = lemmas_[number];
  const StateLemma& lemma = *written.lemmas[0];
  const char* criterion =
      written.lemmas.size() > 1
          ? "Alice has a good move, if it is her turn, or all of Bob's moves are good, if it is his"
      : lemma.mover == Player::first ? "Alice has a good move"
                                     : "all of Bob's moves are good";
  document.paragraph(
      fmt::format("Lemma {}{}.", number + 1, marks[static_cast<std::size_t>(written.status)]),
      fmt::format("A position in {} is good exactly when {}.", place(lemma.state, lemma.mover),
                  criterion));
  std::vector<std::string> items;
  for (std::size_t i = 0; !written.cases.empty() && i < written.cases[0].size(); ++i)
    items.push_back(case_text(written, i, has_strategy));
  document.list(items);
}

void LemmaSection::write(Document& document, TermDefinitions stated, const Term& claim,
                         bool has_strategy) const {
  std::set<std::string> old_notation;
  add_notation(claim, old_notation);
  for (const auto& definition : stated) add_notation(definition->body, old_notation);
  const std::size_t old_definitions = stated.size();

  std::vector<Term> terms{claim};
  std::vector<std::string> meanings;
  for (const WrittenLemma& lemma : lemmas_) {
    meanings.push_back(meaning_of(lemma));
    if (lemma.condition) add_definitions(terms.emplace_back(*lemma.condition), stated);
  }
  std::vector<std::string> definitions;
  for (std::size_t i = 0; i < stated.size(); ++i) {
    terms.push_back(stated[i]->body);
    if (i >= old_definitions) definitions.push_back(definition_in_prose(*stated[i], budget_));
  }
  std::set<std::string> notation;
  std::set<std::string> facts;
  for (const Term& term : terms) {
    add_notation(term, notation);
    add_known_facts(term, facts);
  }
  std::ranges::set_difference(notation, old_notation, std::back_inserter(definitions));

  document.heading("4. Good and bad positions");
  if (!definitions.empty())
    document.paragraph("", "We use this notation, for nonnegative integers.");
  document.list(definitions);
  const bool has_twins = lemmas_.size() < induction_.lemmas.size();
  document.paragraph(
      "", fmt::format(
              "We call each position of the state game good or bad, as follows.{}",
              has_twins ? " Unless a player is named, it does not matter whose turn it is." : ""));
  document.list(meanings);
  std::string text =
      "A move is good if it leads to a good position or wins for Alice, and otherwise bad.";
  if (std::ranges::any_of(lemmas_, [](const WrittenLemma& each) { return !each.cases.empty(); })) {
    text +=
        " Each case below lists the legal rules; if one of them wins at once, it lists only that. "
        "To see "
        "whether a move is good, we put its new registers into the list above and simplify, so all "
        "conditions speak of the registers before the move. Where a case says that two conditions "
        "agree, "
        "a computer has checked that for all values";
    const bool is_all_exact = std::ranges::count(lemmas_, WrittenLemma::Status::proved,
                                                 &WrittenLemma::status) == std::ssize(lemmas_);
    text += is_all_exact ? "." : ", unless it is marked as only tested.";
    for (const std::string& fact : facts) text += " " + fact;
  }
  document.paragraph("", text);
  for (std::size_t number = 0; number < lemmas_.size(); ++number)
    write_lemma(document, number, has_strategy);
}

}  // namespace vecgame
