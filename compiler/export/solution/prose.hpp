// Terms as the prose of a Document.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "compiler/induction/term.hpp"

namespace vecgame {

// For use inside $...$: one letter as it is, and any other name as a name.
std::string variable_in_prose(const std::string& name);

std::string sign_in_prose(Operation operation);

// `names` are those of the variables, in prose. A value needs $...$ around it.
std::string value_in_prose(const Term& value, const std::vector<std::string>& names);
std::string condition_in_prose(const Term& condition, const std::vector<std::string>& names);

// "X if and only if Y"
std::string equivalence_in_prose(const Term& one, const Term& other,
                                 const std::vector<std::string>& names);

// "`f`(x) means that ...", as a sentence.
std::string definition_in_prose(const TermDefinition& definition, const Budget& budget);

// Adds a sentence for each sign in the term's prose that a reader may not know. It does not look
// into definitions.
void add_notation(const Term& term, std::set<std::string>& sentences);

// Adds a sentence for each well-known fact that a proof about the term's functions needs.
void add_known_facts(const Term& term, std::set<std::string>& sentences);

}  // namespace vecgame
