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

// What other languages have in place of a rule's parts.
template <typename Rule>
struct Anywhere : pegtl::until<Rule, sor<Word, pegtl::not_one<'\n', '#'>>> {};
template <typename Rule>
struct InGuard : seq<When, pegtl::until<Rule, sor<Word, pegtl::not_one<'\n', '#', ':'>>>> {};
struct Otherwise
    : sor<WholeWord<"else">, WholeWord<"elif">, WholeWord<"otherwise">, WholeWord<"default">> {};
struct Conditional : sor<WholeWord<"if">, WholeWord<"while">, WholeWord<"case">> {};
struct Assignment
    : sor<seq<Token<Word>, sor<Literal<"++">, Literal<"--">, Literal<"+=">, Literal<"-=">>>,
          seq<Token<Word>, Symbol<'='>, Token<Word>, one<'+', '-'>>,
          seq<sor<Literal<"++">, Literal<"--">>, Word>> {};
struct Jump : sor<WholeWord<"goto">, WholeWord<"jump">, Literal<"->">> {};
struct Finish : sor<WholeWord<"lose">, WholeWord<"return">, WholeWord<"halt">> {};
struct TwoRegisters : seq<Comparator, not_at<Integer>, Word> {};
struct Arithmetic : sor<one<'%', '*', '/', '('>, seq<Token<Word>, one<'+', '-'>>> {};

template <typename Rule>
bool starts_with(std::string_view text) {
  return pegtl::parse<Rule>(Input(text, ""));
}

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

std::string_view syntax::advice_for_rule(std::string_view text) {
  using namespace grammar;
  if (starts_with<Otherwise>(text)) {
    return "a state has no 'else', since the mover may take any rule that applies; give this rule "
           "a "
           "guard of its own, as in `when a > 0: go to Next`";
  }
  if (starts_with<Conditional>(text))
    return "in a state, a condition is a guard, as in `when a == 0 and b > 1: go to Next`";
  if (starts_with<InGuard<TwoRegisters>>(text)) {
    return "a guard compares a register with a number, as in `when a == 0:`; to compare two "
           "registers, lower both with `(a -1, b -1) and go to ...` and see which reaches 0 first";
  }
  if (starts_with<InGuard<sor<Or, Literal<"||">>>>(text))
    return "a guard has no 'or'; write one rule for each case";
  if (starts_with<InGuard<Literal<"&&">>>(text))
    return "the tests of a guard are joined by 'and', as in `when a == 0 and b > 1:`";
  if (starts_with<InGuard<Arithmetic>>(text)) {
    return "a guard only compares a register with a number, as in `when a == 0 and b > 1:`; for "
           "arithmetic, write a loop of rules, or a structured program with `main(n) { ... }`";
  }
  if (starts_with<Anywhere<Assignment>>(text))
    return "a rule changes registers with a delta, as in `(a +1, b -2) and go to Next`";
  if (starts_with<Anywhere<Jump>>(text)) return "a rule leads on with `go to NAME`";
  if (starts_with<Anywhere<Finish>>(text)) {
    return "a rule ends in `go to NAME`, `win`, `accept` or `reject`; a mover with no rule loses";
  }
  return "";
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
  // A structured program has a message of its own for each such line.
  if (is_program(text) && find_line<seq<MainKeyword, one<'('>, Within<one<'{'>>>>(text)) return;
  if (const auto line =
          is_program(text) ? find_line<PythonLine>(text) : find_line<ScriptLine>(text)) {
    source.fail(*line,
                "this looks like Python; write a structured program instead: 'game NAME', then "
                "'main(n) { ... }' with 'let', 'if', 'while', 'accept' and 'reject'");
  }
}

}  // namespace vecgame
