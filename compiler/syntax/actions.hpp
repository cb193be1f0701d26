// How the grammars of programs call their actions. A rule's action is the overload
//   void build(On<Rule>, Builder&, std::string_view token);
// beside the builder, or else that of the expression grammar.
#pragma once

#include <string_view>
#include <type_traits>

#include "compiler/syntax/routines.hpp"
#include "runtime/claim/grammar.hpp"

namespace vecgame::grammar {

template <typename Rule>
using On = std::type_identity<Rule>;

struct NameBuilder : ExpressionBuilder {
  using ExpressionBuilder::ExpressionBuilder;

  syntax::Name name(std::string_view token) const { return {std::string(token), offset_of(token)}; }
};

template <typename Builder, typename Rule>
struct BuildAction : ExpressionAction<Rule> {};

template <typename Builder, typename Rule>
  requires requires(Builder& builder) { build(On<Rule>{}, builder, ""); }
struct BuildAction<Builder, Rule> {
  static void apply(const auto& match, Builder& builder) {
    build(On<Rule>{}, builder, match.string_view());
  }
};

template <typename Builder>
struct ActionsOf {
  template <typename Rule>
  struct Action : BuildAction<Builder, Rule> {};
};

// Moves `rest` past `Rule`, if that matches.
template <typename Rule, typename Builder>
bool take(std::string_view& rest, Builder& builder) {
  Input input(rest, "");
  if (!pegtl::parse<Rule, ActionsOf<Builder>::template Action>(input, builder)) return false;
  rest.remove_prefix(rest.size() - input.size());
  return true;
}

}  // namespace vecgame::grammar
