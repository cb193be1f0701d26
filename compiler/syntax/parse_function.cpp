#include "compiler/syntax/parse_function.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "compiler/syntax/foreign.hpp"
#include "compiler/syntax/routine_grammar.hpp"

namespace vecgame::grammar::routine {
namespace {

// A block that is being read. Only the innermost grows, so the pointers of the others stay valid.
struct OpenedBlock {
  syntax::Block* block = nullptr;
  syntax::Block* otherwise = nullptr;  // where an `else` would go, if one may follow
  std::size_t depth = 0;
  std::size_t offset = 0;  // of the `{`
};

struct Builder : NameBuilder {
  Builder(const Source& text, Diagnostics& messages)
      : NameBuilder(text.text()), source(text), diagnostics(messages) {}

  syntax::Statement& statement() const { return current.block->back(); }

  void enter_block(OpenedBlock opened) {
    if (opened.depth > syntax::max_block_depth) {
      diagnostics.error(opened.offset,
                        fmt::format("blocks are nested more than {} deep, counting each 'else if'",
                                    syntax::max_block_depth));
      diagnostics.throw_errors();
    }
    open.push_back(opened);
  }

  // Opens the body of the function, or of the statement that is being read.
  void enter_body(std::size_t offset) {
    if (current.block == nullptr) return enter_block({&function.body, nullptr, 0, offset});
    syntax::Statement& owner = statement();
    enter_block({&owner.body, owner.kind == Kind::if_else ? &owner.otherwise : nullptr,
                 current.depth + 1, offset});
  }

  const Source& source;
  Diagnostics& diagnostics;
  syntax::Function function;
  std::vector<OpenedBlock> open;
  OpenedBlock current;  // where the statement of this line goes
};

void build(On<MainName>, Builder& builder, std::string_view token) {
  builder.function.name = {"main", builder.offset_of(token)};
}

void build(On<FunctionName>, Builder& builder, std::string_view token) {
  builder.function.name = builder.name(token);
}

void build(On<Parameter>, Builder& builder, std::string_view token) {
  builder.function.parameters.push_back(builder.name(token));
}

template <Kind kind, typename Spelling>
void build(On<Begins<kind, Spelling>>, Builder& builder, std::string_view token) {
  const std::size_t offset = builder.offset_of(token);
  builder.current.block->push_back(
      {.kind = kind, .offset = offset, .line = builder.source.line_of(offset)});
}

void build(On<Variable>, Builder& builder, std::string_view token) {
  builder.statement().variable = builder.name(token);
}

void build(On<Value>, Builder& builder, std::string_view) {
  builder.statement().value = builder.pop();
}

template <Operation operation, typename Sign>
void build(On<Updates<operation, Sign>>, Builder& builder, std::string_view) {
  builder.statement().operation = operation;
}

void build(On<SecondChooser>, Builder& builder, std::string_view) {
  builder.statement().chooser = Player::second;
}

void build(On<UpperEnd>, Builder& builder, std::string_view) {
  builder.statement().last = builder.pop();
}

void build(On<Called>, Builder& builder, std::string_view) {
  builder.statement().value = builder.pop();
}

void build(On<OpenBlock>, Builder& builder, std::string_view token) {
  builder.enter_body(builder.offset_of(token));
}

void build(On<CloseBlock>, Builder& builder, std::string_view) {
  builder.open.pop_back();
}

void build(On<StrayElse>, Builder& builder, std::string_view token) {
  builder.fail(token, "'else' must follow the '}' of an 'if'");
}

void build(On<Else>, Builder& builder, std::string_view token) {
  if (builder.current.otherwise == nullptr) build(On<StrayElse>{}, builder, token);
  builder.current = {.block = builder.current.otherwise, .depth = builder.current.depth};
}

void build(On<OpenElse>, Builder& builder, std::string_view token) {
  builder.current.offset = builder.offset_of(token);
  builder.enter_block(builder.current);
}

void build(On<Unknown>, Builder& builder, std::string_view token) {
  if (token.empty()) builder.fail_expecting(token, "a statement");
  const std::array<std::string, 9> keywords{"for",      "let",    "if",     "while", "break",
                                            "continue", "return", "accept", "reject"};
  const std::string hint = did_you_mean(token, keywords);
  builder.fail(token, fmt::format("expected a statement, found '{:.40}'{}", token,
                                  hint.empty() ? " without '=', '+=', '-=' or '('" : hint));
}

// A broken line that ends in `{` still opens a block, so that the braces go on matching.
template <typename Rule>
void read_line(std::string_view& rest, Builder& builder) {
  try {
    take<Rule>(rest, builder);
  } catch (const SyntaxError& error) {
    const std::size_t start = builder.offset_of(rest);
    const auto foreign = syntax::find_foreign(rest, error.offset - start);
    builder.diagnostics.error(foreign ? start + foreign->offset : error.offset,
                              foreign ? foreign->message : error.message);
    builder.reset();
    rest.remove_prefix(std::max(error.offset - start, foreign ? foreign->end : 0));
    // What follows is laid out for another language, so its errors would only be noise.
    if (foreign && foreign->is_final) builder.diagnostics.throw_errors();
    take<Remainder>(rest, builder);
    if (!rest.starts_with('{')) return;
    if (builder.current.block != nullptr) builder.current.block->push_back({Kind::if_else});
    take<OpenBlock>(rest, builder);
  }
}

}  // namespace
}  // namespace vecgame::grammar::routine

namespace vecgame::syntax {

Function parse_function(std::string_view& rest, const Source& source, Diagnostics& diagnostics) {
  using namespace grammar::routine;
  using grammar::take;
  Builder builder(source, diagnostics);
  builder.function.line = source.line_of(builder.offset_of(rest));
  read_line<Heading>(rest, builder);
  // Without its `{`, the body would be taken for a run of broken headers.
  if (builder.open.empty()) diagnostics.throw_errors();
  while (!builder.open.empty()) {
    builder.current = builder.open.back();
    take<Gap>(rest, builder);
    if (take<grammar::at<Overrun>>(rest, builder)) {
      diagnostics.error(builder.current.offset, "this '{' is never closed");
      break;
    }
    read_line<Line>(rest, builder);
  }
  take<Gap>(rest, builder);
  return std::move(builder.function);
}

}  // namespace vecgame::syntax
