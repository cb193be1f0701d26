// The part of a solution that calls positions good or bad, and has a lemma for each state.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "compiler/export/solution/cases.hpp"
#include "compiler/export/solution/document.hpp"
#include "compiler/export/solution/names.hpp"

namespace vecgame {

// A lemma of the text. It serves for both players if they have the same formula in a state.
struct WrittenLemma {
  enum class Status {
    proved,
    tested,     // its cases are written, but not all of them are checked for all values
    unwritten,  // automata show it, but a formula is missing, so it has no cases
    open,       // a formula is missing, or its cases could not even be tested
  };

  std::vector<const StateLemma*> lemmas;      // one or two
  std::optional<Term> condition;              // for a position to be good
  std::vector<std::vector<ProofCase>> cases;  // for each of `lemmas`; none if a formula is missing
  Status status = Status::proved;
};

class LemmaSection {
 public:
  // Throws OutOfReach if a case does not pass its check.
  LemmaSection(const Machine& machine, const Induction& induction, const Budget& budget);

  // The text numbers them from 1.
  const std::vector<WrittenLemma>& lemmas() const { return lemmas_; }

  // `stated` has the definitions that the text has given already, and `claim` is the theorem's.
  // The first player's moves are named only if `has_strategy`, that is, if they bring play to an
  // end.
  void write(Document& document, TermDefinitions stated, const Term& claim,
             bool has_strategy) const;

  // A sentence which says that a case's two conditions agree, with a space before it. Empty if they
  // are the same.
  std::string agreement(const ProofCase& each, const std::vector<std::string>& names) const;

  // "`A`", or "`A` with Bob to move" if that makes a difference.
  std::string place(std::size_t state, Player mover) const;

 private:
  std::string meaning_of(const WrittenLemma& lemma) const;
  std::string moves_text(const StateLemma& lemma, const ProofCase& each) const;
  std::string case_text(const WrittenLemma& lemma, std::size_t index, bool has_strategy) const;
  void write_lemma(Document& document, std::size_t number, bool has_strategy) const;

  const Machine& machine_;
  const Induction& induction_;
  const Budget& budget_;
  ProseNames names_;
  std::vector<WrittenLemma> lemmas_;
};

// "is good", "is bad" or "is good exactly when ..."
std::string good_or_bad(const Term& condition, const std::vector<std::string>& names);

// "$(a − 1, 0)$"
std::string values_in_prose(const std::vector<Term>& values, const std::vector<std::string>& names);

}  // namespace vecgame
