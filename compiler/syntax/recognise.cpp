#include "compiler/syntax/recognise.hpp"

#include <optional>

#include <vecgame/compile.hpp>

#include "compiler/syntax/grammar.hpp"

namespace vecgame::grammar {
namespace {

// How a program begins, even one that lacks its `game` line. A number, a separator or a prime
// after the keyword would make it a coordinate's name in a tuple file.
struct Opening
    : seq<opt<pegtl::utf8::bom>, Gap,
          sor<GameKeyword, RegistersKeyword, ExpectKeyword, StartKeyword, StateKeyword,
              seq<sor<MainKeyword, seq<sor<FnKeyword, DefineKeyword>, Token<Word>>>, one<'('>>>,
          not_at<sor<Integer, one<',', ';', '\''>>>> {};

struct LineEnd : seq<star<Blank>, sor<one<'\n', '\r', '#'>, pegtl::eof>> {};
template <typename Rule>
struct Within : pegtl::until<Rule, pegtl::not_one<'\n', '\r', '#'>> {};

// Every program has an entry, which is its `start` or its `main`, and a title such as "Game of Nim"
// has none.
struct Entry : sor<seq<StartKeyword, sor<WholeWord<"in">, one<'('>>>, seq<MainKeyword, one<'('>>> {
};
struct EntryLine : Within<Entry> {};
struct FamilyLine
    : sor<Within<seq<WholeWord<"for">, Token<Word>, WholeWord<"in">, Within<pegtl::two<'.'>>>>,
          seq<WholeWord<"subtract">, one<'{'>>> {};
struct NumberLine : sor<Integer, FamilyLine, Within<seq<one<',', ';', '\t'>, Integer, LineEnd>>,
                        seq<pegtl::plus<one<'(', '[', '{'>>, Integer,
                            pegtl::until<LineEnd, not_at<pegtl::alpha>, pegtl::any>>> {};

struct FractionLine : seq<pegtl::plus<pegtl::plus<pegtl::digit>, one<'/'>,
                                      pegtl::plus<pegtl::digit>, star<one<' ', ','>>>,
                          LineEnd> {};

struct PythonLine
    : sor<seq<WholeWord<"def">, Token<Word>, one<'('>>,
          seq<WholeWord<"import">, Word, sor<LineEnd, one<',', '.'>, Literal<" as ">>>,
          seq<WholeWord<"from">, Token<Word>, WholeWord<"import">>,
          seq<WholeWord<"for">, Token<Word>, WholeWord<"in">, WholeWord<"range">>> {};
// These lines suggest Python only outside a program. Inside one, they have messages of their own.
struct ScriptLine
    : sor<PythonLine, Literal<"print(">,
          seq<sor<Literal<"while ">, Literal<"if ">>, Within<seq<one<':'>, LineEnd>>>> {};

// The offset of the first line that starts with `Rule`.
template <typename Rule>
std::optional<std::size_t> find_line(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  for (std::size_t start = text.find_first_not_of(spaces); start < text.size();) {
    const std::size_t end = text.find_first_of("\r\n", start);
    if (pegtl::parse<Rule>(Input(text.substr(start, end - start), ""))) return start;
    start = text.find_first_not_of(spaces, end);
  }
  return std::nullopt;
}

}  // namespace
}  // namespace vecgame::grammar

namespace vecgame {

bool is_program(std::string_view text) {
  using namespace grammar;
  return pegtl::parse<Opening>(Input(text, "")) &&
         (find_line<EntryLine>(text) || !find_line<NumberLine>(text));
}

bool syntax::has_entry_line(std::string_view text) {
  return grammar::find_line<grammar::Entry>(text).has_value();
}

bool syntax::has_fraction_line(std::string_view text) {
  return grammar::find_line<grammar::FractionLine>(text).has_value();
}

void syntax::refuse_python(const Source& source) {
  using namespace grammar;
  const std::string& text = source.text();
  if (const auto line =
          is_program(text) ? find_line<PythonLine>(text) : find_line<ScriptLine>(text)) {
    source.fail(*line,
                "this looks like Python; write a structured program instead: 'game NAME', then "
                "'main(n) { ... }' with 'let', 'if', 'while', 'accept' and 'reject'");
  }
}

}  // namespace vecgame
