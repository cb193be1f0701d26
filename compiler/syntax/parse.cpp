#include "compiler/syntax/parse.hpp"

#include <set>
#include <utility>

#include <fmt/format.h>

#include "compiler/syntax/grammar.hpp"
#include "compiler/syntax/parse_function.hpp"
#include "compiler/syntax/recognise.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame::grammar {
namespace {

struct Builder : NameBuilder {
  using NameBuilder::NameBuilder;

  // The value of what `Integer` matched.
  std::int64_t integer(std::string_view token) const {
    const std::size_t digits = token.find_first_of("0123456789");
    const BigInt size = read_digits(token.substr(digits));
    if (size > max_entry) fail(token, "this number is beyond the limit of 10^18");
    const bool is_negative = digits > 0 && token[0] != '+';
    return is_negative ? -static_cast<std::int64_t>(size) : static_cast<std::int64_t>(size);
  }

  syntax::File file;
  std::set<std::string_view> seen;  // the `Once` keywords so far
  syntax::Rule rule;                // the rule or start being read
  bool is_in_rule = false;
  bool is_at_function = false;
};

template <Text word>
void build(On<Once<word>>, Builder& builder, std::string_view token) {
  if (!builder.seen.insert(word.letters).second) {
    builder.fail(token, fmt::format("a program has only one '{}' line", word.letters));
  }
}

void build(On<GameName>, Builder& builder, std::string_view token) {
  builder.file.game = builder.name(token);
}

void build(On<RegisterName>, Builder& builder, std::string_view token) {
  builder.file.registers.push_back(builder.name(token));
}

void build(On<Claimed>, Builder& builder, std::string_view token) {
  builder.file.expect = {ascii::trimmed(token), builder.pop()};
}

void build(On<DefinitionText>, Builder& builder, std::string_view token) {
  builder.file.definitions.push_back(builder.pop_definition(token));
}

void build(On<LemmaKeyword>, Builder& builder, std::string_view token) {
  builder.file.lemmas.push_back({.offset = builder.offset_of(token)});
}

void build(On<LemmaState>, Builder& builder, std::string_view token) {
  builder.file.lemmas.back().subjects.push_back({builder.name(token)});
}

template <Player player, typename Spelling>
void build(On<LemmaTurn<player, Spelling>>, Builder& builder, std::string_view) {
  builder.file.lemmas.back().subjects.back().turn = player;
}

void build(On<LemmaFormula>, Builder& builder, std::string_view token) {
  builder.file.lemmas.back().condition = {ascii::trimmed(token), builder.pop()};
}

void build(On<EscapeFrom>, Builder& builder, std::string_view token) {
  builder.file.escape = {{builder.integer(token), 0}, builder.offset_of(token)};
}

void build(On<EscapeTo>, Builder& builder, std::string_view token) {
  builder.file.escape->amounts.last = builder.integer(token);
}

void build(On<StartLine>, Builder& builder, std::string_view token) {
  builder.rule.offset = builder.offset_of(token);
  builder.file.start = std::move(builder.rule);
}

void build(On<StateName>, Builder& builder, std::string_view token) {
  builder.file.states.push_back({.name = builder.name(token)});
}

template <Player player, typename Spelling>
void build(On<Turn<player, Spelling>>, Builder& builder, std::string_view) {
  builder.file.states.back().turn = player;
}

void build(On<BeginRule>, Builder& builder, std::string_view) {
  builder.is_in_rule = true;
}

void build(On<RuleLine>, Builder& builder, std::string_view token) {
  if (builder.file.states.empty()) builder.fail(token, "a rule must follow a 'state NAME:' line");
  builder.rule.offset = builder.offset_of(token);
  builder.file.states.back().rules.push_back(std::move(builder.rule));
}

void build(On<Tested>, Builder& builder, std::string_view token) {
  builder.rule.guard.push_back({.name = builder.name(token)});
}

template <Operation comparison, char... letters>
void build(On<Compares<comparison, letters...>>, Builder& builder, std::string_view) {
  builder.rule.guard.back().comparison = comparison;
}

// Checking a bound may take one more than it from a register, which must still fit in a tuple.
void build(On<Bound>, Builder& builder, std::string_view token) {
  const std::int64_t bound = builder.integer(token);
  if (std::abs(bound) == max_entry) builder.fail(token, "a guard's number must be below 10^18");
  builder.rule.guard.back().bound = bound;
}

void build(On<OpenDelta>, Builder& builder, std::string_view token) {
  builder.rule.delta = syntax::Delta{.offset = builder.offset_of(token)};
}

void build(On<Changed>, Builder& builder, std::string_view token) {
  builder.rule.delta->names.push_back(builder.name(token));
}

void build(On<Amount>, Builder& builder, std::string_view token) {
  builder.rule.delta->amounts.push_back(builder.integer(token));
}

void build(On<Target>, Builder& builder, std::string_view token) {
  builder.rule.target = builder.name(token);
}

template <Ending ending, typename Spelling>
void build(On<Ends<ending, Spelling>>, Builder& builder, std::string_view) {
  builder.rule.ending = ending;
}

void build(On<BeginFunction>, Builder& builder, std::string_view) {
  builder.is_at_function = true;
}

// In a state, such a line is a rule in another language's words.
bool build(On<BeginBlock>, Builder& builder, std::string_view) {
  builder.is_at_function = builder.file.states.empty();
  return builder.is_at_function;
}

void build(On<UnknownLine>, Builder& builder, std::string_view token) {
  if (builder.file.routines) builder.fail_expecting(token, "'fn' or 'main'");
  builder.fail_expecting(
      token,
      builder.file.states.empty()
          ? "'game', 'registers', 'define', 'expect', 'escape', 'start', 'state', 'fn' or 'main'"
          : "'state', 'when', a delta, 'go to', 'win', 'accept' or 'reject'");
}

void add_function(syntax::Function function, syntax::File& file, Diagnostics& diagnostics) {
  syntax::Routines& routines = file.routines ? *file.routines : file.routines.emplace();
  if (function.name.text != "main") {
    routines.functions.push_back(std::move(function));
  } else if (routines.main.name.text.empty()) {
    routines.main = std::move(function);
  } else {
    diagnostics.error(function.name.offset, "a program has only one 'main'");
  }
}

}  // namespace
}  // namespace vecgame::grammar

namespace vecgame {

syntax::File syntax::parse(const Source& source, Diagnostics& diagnostics) try {
  using grammar::take, grammar::Gap;
  const std::string_view text = source.text();
  grammar::Builder builder(text);
  std::string_view rest = text;
  take<Gap>(rest, builder);
  const std::size_t beginning = builder.offset_of(rest);

  bool is_whole = true;
  for (; !rest.empty(); take<Gap>(rest, builder)) {
    builder.rule = {};
    builder.is_in_rule = false;
    const std::string_view statement = rest;
    try {
      take<grammar::Statement>(rest, builder);
    } catch (const grammar::SyntaxError& error) {
      const bool is_rule = builder.is_in_rule || builder.offset_of(statement) == error.offset;
      const std::string_view advice =
          is_rule && !builder.file.states.empty() ? advice_for_rule(statement) : "";
      diagnostics.error(error.offset, advice.empty() ? error.message : advice);
      is_whole = is_whole && builder.is_in_rule;
      builder.reset();
      rest = text.substr(error.offset);
      take<grammar::Remainder>(rest, builder);
    }
    if (std::exchange(builder.is_at_function, false)) {
      grammar::add_function(syntax::parse_function(rest, source, diagnostics), builder.file,
                            diagnostics);
    }
  }
  if (!is_whole || builder.file.routines) diagnostics.throw_errors();

  if (!builder.seen.contains("game")) {
    diagnostics.error(beginning, "a program begins with 'game NAME'");
  }
  if (builder.file.routines) {
    if (builder.file.routines->main.name.text.empty()) {
      diagnostics.error(beginning, "the program has functions but no 'main(n) { ... }'");
      diagnostics.throw_errors();
    }
  } else if (!builder.seen.contains("start")) {
    diagnostics.error(beginning, "the program has no 'start' line, such as 'start in NAME'");
    diagnostics.throw_errors();
  }
  return std::move(builder.file);
} catch (const Error&) {
  refuse_python(source);
  throw;
}

}  // namespace vecgame
