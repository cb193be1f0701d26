// PEGTL rules made from string literals. PEGTL's own macros for this expand every literal into 512
// templates, which takes seconds to compile.
#pragma once

#include <cstddef>
#include <utility>

#include "runtime/claim/tokens.hpp"

namespace vecgame::grammar {

// Only its return type is used: `Rule` with the letters of `text` as its arguments.
template <template <char...> typename Rule, Text text, std::size_t... index>
Rule<text.letters[index]...> spell(std::index_sequence<index...>);

template <template <char...> typename Rule, Text text>
using Spelt = decltype(spell<Rule, text>(std::make_index_sequence<sizeof(text.letters) - 1>{}));

// Matches exactly this text.
template <Text text>
using Literal = Spelt<pegtl::string, text>;

// Matches this word in any letter case, but not as the start of a longer word.
template <Text word>
using WholeWord = Keyword<Spelt<pegtl::istring, word>>;

}  // namespace vecgame::grammar
