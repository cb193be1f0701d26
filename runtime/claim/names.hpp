// What the names in an expression stand for, and the definitions that add to them.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/claim/expression.hpp"

namespace vecgame {

inline constexpr std::size_t max_definitions = 1000;

// Receives the offset and the message of each mistake.
using Report = std::function<void(std::size_t, const std::string&)>;

// The uses of variables that no quantifier within the expression binds, from left to right.
std::vector<const Expression*> free_variables(const Expression& expression);

// Null if there is none of that name.
const Definition* find_definition(const Definitions& definitions, std::string_view name);

// Reports each unknown name and wrong argument count, and returns whether there was none. If there
// are variables at all, `n` is one of them.
bool check_names(const Expression& expression, std::span<const std::string> variables,
                 const Definitions& definitions, const Report& report);

// Adds the definition, and reports its mistakes.
void define(Definitions& definitions, Definition definition, const Report& report);

// These two read texts such as `double(x) = 2 * x`, and throw Error.
void define(Definitions& definitions, std::string_view text);
Definitions read_definitions(std::span<const std::string> texts);

std::vector<std::string> texts_of(const Definitions& definitions);

}  // namespace vecgame
