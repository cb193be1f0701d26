// The grammar of programs, one statement at a time. Rules with the same shape are kept distinct
// where their actions differ.
#pragma once

#include "compiler/machine/machine.hpp"
#include "compiler/syntax/routines.hpp"
#include "runtime/claim/grammar.hpp"

namespace vecgame::grammar {

struct Comment : seq<one<'#'>, star<pegtl::not_one<'\n', '\r'>>> {};
struct FullStop : seq<one<'.'>, not_at<one<'.'>>> {};
struct Terminator : sor<one<'\n', '#'>, FullStop, pegtl::eof> {};
struct End : Need<at<Terminator>, "a full stop or the end of the line"> {};
struct Gap : star<sor<Blank, pegtl::space, Comment, FullStop>> {};
// What is skipped after a syntax error.
struct Remainder : pegtl::until<at<Terminator>, sor<pegtl::two<'.'>, pegtl::any>> {};

struct Sign : Token<sor<one<'+'>, Minus>> {};
struct Integer : seq<opt<Sign>, Digits> {};

// delta = "(" INT ("," INT)* ")"  |  "(" NAME INT ("," NAME INT)* ")"
struct OpenDelta : Symbol<'('> {};
struct Amount : Integer {};
struct Changed : Word {};
struct PlainEntry : Need<Token<Amount>, "a number"> {};
struct NamedEntry : seq<Need<Token<Changed>, "a register">, PlainEntry> {};
struct DeltaAnd : seq<OpenDelta,
                      pegtl::if_then_else<at<Word>, pegtl::list<NamedEntry, Symbol<','>>,
                                          pegtl::list<PlainEntry, Symbol<','>>>,
                      Need<Symbol<')'>, "',' or ')'">, Need<And, "'and'">> {};

// guard = "when" NAME comparator INT ("and" NAME comparator INT)* ":"
template <Operation comparison, char... letters>
struct Compares : Symbol<letters...> {};
struct Comparator
    : sor<Compares<Operation::equal, '=', '='>, Compares<Operation::not_equal, '!', '='>,
          Compares<Operation::less_equal, '<', '='>, Compares<Operation::greater_equal, '>', '='>,
          Compares<Operation::less, '<'>, Compares<Operation::greater, '>'>> {};
struct Tested : Word {};
struct Bound : Integer {};
struct GuardTest
    : seq<Need<Token<Tested>, "a register">, Need<Comparator, "'==', '!=', '<', '<=', '>' or '>='">,
          Need<Token<Bound>, "a number">> {};
struct When : WholeWord<"when"> {};
struct Guard : seq<When, pegtl::list<GuardTest, And>, Need<Symbol<':'>, "'and' or ':'">> {};

// rule = [guard] [delta "and"] ("go to" NAME | "win" | "accept" | "reject")
struct Target : Word {};
struct NeedTarget : Need<Token<Target>, "the name of a state"> {};
struct Go : WholeWord<"go"> {};
struct GoTo : seq<Go, Need<WholeWord<"to">, "'to'">, NeedTarget> {};
template <Ending ending, typename Spelling>
struct Ends : Spelling {};
struct FinalWord
    : sor<Ends<Ending::win, WholeWord<"win">>, Ends<Ending::accept, WholeWord<"accept">>,
          Ends<Ending::reject, WholeWord<"reject">>> {};
struct BeginRule : at<sor<When, one<'('>, Go, FinalWord>> {};
struct RuleLine : seq<BeginRule, opt<Guard>, opt<DeltaAnd>,
                      Need<sor<GoTo, FinalWord>, "'go to', 'win', 'accept' or 'reject'">, End> {};

// state = "state" NAME ["first" | "second"] ":"
struct StateKeyword : WholeWord<"state"> {};
struct StateName : Word {};
template <Player player, typename Spelling>
struct Turn : Spelling {};
struct StateLine : seq<StateKeyword, Need<Token<StateName>, "the name of the state">,
                       pegtl::if_then_else<sor<Turn<Player::first, WholeWord<"first">>,
                                               Turn<Player::second, WholeWord<"second">>>,
                                           Need<Symbol<':'>, "':'">,
                                           Need<Symbol<':'>, "':', 'first' or 'second'">>> {};

// A keyword that may open only one statement in a file.
template <Text word>
struct Once : WholeWord<word> {};
using GameKeyword = Once<"game">;
using RegistersKeyword = Once<"registers">;
using ExpectKeyword = Once<"expect">;
using EscapeKeyword = Once<"escape">;
using StartKeyword = Once<"start">;

// start = "start" delta "and" "go to" NAME  |  "start in" NAME
struct StartLine
    : seq<StartKeyword,
          Need<sor<seq<WholeWord<"in">, NeedTarget>, seq<DeltaAnd, Need<GoTo, "'go to'">>>,
               "a delta or 'in'">,
          End> {};

// header = "game" NAME | "registers" NAME ("," NAME)* | "expect" expr | "escape" INT ".." INT
//        | "define" definition
struct GameName : Word {};
struct GameLine : seq<GameKeyword, Need<Token<GameName>, "the name of the game">, End> {};
struct RegisterName : Word {};
struct RegistersLine
    : seq<RegistersKeyword, pegtl::list<Need<Token<RegisterName>, "a register">, Symbol<','>>,
          Need<at<Terminator>, "',' or the end of the line">> {};
struct Claimed : seq<Disjunction> {};
struct ExpectLine : seq<ExpectKeyword, Need<Claimed, "a claim">,
                        Need<at<Terminator>, "an operator or the end of the line">> {};
struct DefineLine : seq<DefineKeyword, DefinitionText,
                        Need<at<Terminator>, "an operator or the end of the line">> {};
struct EscapeFrom : Digits {};
struct EscapeTo : Digits {};
struct EscapeLine : seq<EscapeKeyword, Need<Token<EscapeFrom>, "a range such as 0..4">,
                        Need<Symbol<'.', '.'>, "'..'">, Need<Token<EscapeTo>, "a number">, End> {};

// lemma = "lemma" NAME ["first" | "second"] ("," NAME ["first" | "second"])* ":" expr
struct LemmaKeyword : WholeWord<"lemma"> {};
struct LemmaState : Word {};
template <Player player, typename Spelling>
struct LemmaTurn : Spelling {};
struct LemmaSubject : seq<Need<Token<LemmaState>, "the name of a state">,
                          opt<sor<LemmaTurn<Player::first, WholeWord<"first">>,
                                  LemmaTurn<Player::second, WholeWord<"second">>>>> {};
struct LemmaFormula : seq<Disjunction> {};
struct LemmaLine : seq<LemmaKeyword, pegtl::list<LemmaSubject, Symbol<','>>,
                       Need<Symbol<':'>, "':', ',', 'first' or 'second'">,
                       Need<LemmaFormula, "a condition on the registers">,
                       Need<at<Terminator>, "an operator or the end of the line">> {};

// A function has a grammar of its own. Any other line that opens a block is a misspelt one.
struct FnKeyword : WholeWord<"fn"> {};
struct MainKeyword : WholeWord<"main"> {};
struct BeginFunction
    : at<sor<FnKeyword, MainKeyword, seq<WholeWord<"def">, Token<Word>, one<'('>>>> {};
struct BeginBlock : at<Word, pegtl::until<one<'{'>, not_at<Terminator>, pegtl::any>> {};

struct UnknownLine : pegtl::success {};
struct Statement : sor<RuleLine, StateLine, StartLine, GameLine, RegistersLine, ExpectLine,
                       DefineLine, EscapeLine, LemmaLine, BeginFunction, BeginBlock, UnknownLine> {
};

// What the builders of statements and of functions share.
struct NameBuilder : ExpressionBuilder {
  using ExpressionBuilder::ExpressionBuilder;

  syntax::Name name(std::string_view token) const { return {std::string(token), offset_of(token)}; }
};

}  // namespace vecgame::grammar
