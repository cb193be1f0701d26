// The words, numbers and syntax errors that the grammars of expressions and programs share.
//
// The grammars never backtrack over an action: the first token chooses a rule, and all that follows
// is a `Need`, which matches or throws. So actions can build their trees as they go.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include <tao/pegtl.hpp>

namespace vecgame::grammar {

namespace pegtl = tao::pegtl;
using pegtl::at, pegtl::not_at, pegtl::one, pegtl::opt, pegtl::seq, pegtl::sor, pegtl::star;

using Input = pegtl::memory_input<pegtl::tracking_mode::lazy>;

struct SyntaxError {
  std::size_t offset = 0;
  std::string message;
};

// A string literal as a template argument.
template <std::size_t size>
struct Text {
  constexpr Text(const char (&literal)[size]) { std::copy_n(literal, size, letters); }
  char letters[size]{};
};

// Its action throws "expected <what>, found ...". Words quoted in `what` are offered as
// corrections.
template <Text what>
struct Expected : pegtl::success {};

template <typename Rule, Text what>
struct Need : sor<Rule, Expected<what>> {};

// Text pasted from a web page has no-break spaces and typographic minus signs.
struct Blank : pegtl::utf8::one<U' ', U'\t', U'\u00A0'> {};
struct Minus : pegtl::utf8::one<U'-', U'\u2212', U'\u2013', U'\u2011'> {};

struct Word : seq<pegtl::identifier, star<one<'\''>>> {};
struct Digits : seq<pegtl::digit, star<opt<one<'_'>>, pegtl::digit>> {};

template <typename... Rules>
struct Token : seq<Rules..., star<Blank>> {};

template <char... letters>
struct Symbol : Token<pegtl::string<letters...>> {};

// Only its return type is used: `Rule` with the letters of `text` as its arguments. The
// string macros of PEGTL do the same, but take far longer to compile.
template <template <char...> typename Rule, Text text, std::size_t... index>
Rule<text.letters[index]...> spell(std::index_sequence<index...>);

template <template <char...> typename Rule, Text text>
using Spelt = decltype(spell<Rule, text>(std::make_index_sequence<sizeof(text.letters) - 1>{}));

// Matches exactly this text.
template <Text text>
using Literal = Spelt<pegtl::string, text>;

// Matches this word in any letter case, but not as the start of a longer word.
template <Text word>
struct WholeWord
    : Token<Spelt<pegtl::istring, word>, not_at<sor<pegtl::identifier_other, one<'\''>>>> {};

}  // namespace vecgame::grammar
