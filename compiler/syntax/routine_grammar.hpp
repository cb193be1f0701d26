// The grammar of structured programs, one line at a time. `{` ends a line and `}` begins one, so
// no rule here is recursive, and reading can go on after a mistake at any depth.
#pragma once

#include "compiler/syntax/grammar.hpp"
#include "compiler/syntax/routines.hpp"

namespace vecgame::grammar::routine {

using Kind = syntax::Statement::Kind;

struct Lines : star<sor<Blank, pegtl::space, Comment>> {};
struct Gap : star<sor<Blank, pegtl::space, Comment, one<';'>>> {};
struct AtEnd : at<sor<one<'\n', '#', ';', '}'>, pegtl::eof>> {};
struct End : Need<AtEnd, "the end of the statement"> {};
// What is skipped after a syntax error.
struct Remainder : pegtl::until<sor<AtEnd, at<one<'{'>>>> {};

// An expression could never refer to a name that is one of its own words.
struct FreeWord : seq<not_at<sor<And, Or, Not, True, False>>, Word> {};
struct Variable : FreeWord {};
struct Value : seq<Disjunction> {};
struct LastValue
    : seq<Need<Value, "a value">, Need<AtEnd, "an operator or the end of the statement">> {};
struct OpenBlock : one<'{'> {};
struct Condition
    : seq<Need<Value, "a condition">, Need<seq<Lines, OpenBlock>, "an operator or '{'">> {};

// The token that starts a statement.
template <Kind kind, typename Spelling>
struct Begins : Spelling {};

// assignment = NAME ("=" | "+=" | "-=" | "*=" | "/=" | "%=") expr
// It is tried first, so NAME may be a keyword.
struct Equals : Token<one<'='>, not_at<one<'='>>> {};
template <Operation operation, typename Sign>
struct Updates : Token<Sign, one<'='>> {};
struct UpdateSign
    : sor<Updates<Operation::add, one<'+'>>, Updates<Operation::subtract, Minus>,
          Updates<Operation::multiply, one<'*'>>, Updates<Operation::divide, one<'/'>>,
          Updates<Operation::remainder, one<'%'>>> {};
template <Kind kind, typename Sign>
struct Assigns : seq<Begins<kind, at<Token<FreeWord>, Sign>>, Token<Variable>, Sign, LastValue> {};
struct Assignment : sor<Assigns<Kind::assign, Equals>, Assigns<Kind::update, UpdateSign>> {};

// range = NAME "in" expr ".." expr
struct UpperEnd : seq<Disjunction> {};
struct VariableInRange
    : seq<Need<Token<Variable>, "the name of a variable">, Need<WholeWord<"in">, "'in'">,
          Need<Value, "a range such as 1..n">, Need<Symbol<'.', '.'>, "an operator or '..'">,
          Need<UpperEnd, "the end of the range">> {};

// choice = ("first" | "second") "chooses" range
struct Chooses : WholeWord<"chooses"> {};
struct SecondChooser : WholeWord<"second"> {};
struct Chooser : sor<WholeWord<"first">, SecondChooser> {};
struct Choose : seq<Begins<Kind::choose, at<Chooser, Chooses>>, Chooser, Chooses, VariableInRange,
                    Need<AtEnd, "an operator or the end of the statement">> {};

// for = "for" range "{". With a bracket after it, the word is the name of a function.
struct For : seq<Begins<Kind::for_loop, seq<WholeWord<"for">, not_at<one<'('>>>>, VariableInRange,
                 Need<seq<Lines, OpenBlock>, "an operator or '{'">> {};

struct Let : seq<Begins<Kind::let, WholeWord<"let">>,
                 Need<Token<Variable>, "the name of a variable">, Need<Equals, "'='">, LastValue> {
};
struct If : seq<Begins<Kind::if_else, WholeWord<"if">>, Condition> {};
struct While : seq<Begins<Kind::while_loop, WholeWord<"while">>, Condition> {};
struct Return : seq<Begins<Kind::return_from, WholeWord<"return">>, sor<AtEnd, LastValue>> {};
struct Called : seq<Atom> {};
struct Call : seq<Begins<Kind::call, at<Token<FreeWord>, one<'('>>>, Called, End> {};
struct Jump
    : seq<sor<Begins<Kind::break_loop, WholeWord<"break">>,
              Begins<Kind::continue_loop, WholeWord<"continue">>,
              Begins<Kind::accept, WholeWord<"accept">>, Begins<Kind::reject, WholeWord<"reject">>>,
          End> {};

// close = "}" ["else" ("{" | "if" expr "{")]
struct CloseBlock : one<'}'> {};
struct ElseKeyword : seq<WholeWord<"else">, not_at<one<'=', '+', '-', '*', '/', '%', '('>>> {};
struct Else : ElseKeyword {};
struct OpenElse : one<'{'> {};
struct Close
    : seq<CloseBlock, opt<Lines, Else, Need<seq<Lines, sor<If, OpenElse>>, "'if' or '{'">>> {};

struct StrayElse : ElseKeyword {};
struct Unknown : sor<Word, pegtl::success> {};
struct Line
    : sor<Close, Assignment, Let, Choose, If, While, For, Return, Call, Jump, StrayElse, Unknown> {
};

// heading = ("fn" NAME | "main") "(" [NAME ("," NAME)*] ")" "{"
struct MainName : MainKeyword {};
struct FunctionName : FreeWord {};
struct Parameter : FreeWord {};
struct Heading
    : seq<Need<sor<MainName, seq<FnKeyword, Need<sor<MainName, Token<FunctionName>>,
                                                 "the name of the function">>>,
               "'fn' or 'main'">,
          Need<Symbol<'('>, "'('">,
          sor<Symbol<')'>, seq<pegtl::list<Need<Token<Parameter>, "a parameter">, Symbol<','>>,
                               Need<Symbol<')'>, "',' or ')'">>>,
          Need<seq<Lines, OpenBlock>, "'{'">> {};

// Where a block that is still open has surely lost its `}`.
struct Overrun : sor<pegtl::eof, seq<FnKeyword, Word>,
                     seq<MainKeyword, Symbol<'('>, Token<Word>, Symbol<')'>, one<'{'>>> {};

}  // namespace vecgame::grammar::routine
