// A program as it was written: no name is looked up yet, and every part knows its source offset.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <vecgame/game.hpp>

#include "compiler/machine/machine.hpp"
#include "compiler/syntax/routines.hpp"
#include "runtime/claim/expression.hpp"

namespace vecgame::syntax {

struct Test {
  Name name;
  Operation comparison = Operation::equal;
  std::int64_t bound = 0;
};

struct Delta {
  std::vector<Name> names;  // one for each amount, or none if the amounts go by position
  std::vector<std::int64_t> amounts;
  std::size_t offset = 0;
};

struct Rule {
  std::vector<Test> guard;
  std::optional<Delta> delta;
  Ending ending = Ending::go_to;
  Name target;
  std::size_t offset = 0;
};

struct State {
  Name name;
  std::optional<Player> turn;
  std::vector<Rule> rules;
};

// The formula of an `expect` or a `lemma` line.
struct Condition {
  std::string text;
  Expression expression;
};

struct Lemma {
  struct Subject {
    Name state;
    std::optional<Player> turn;
  };

  std::vector<Subject> subjects;
  Condition condition;
  std::size_t offset = 0;
};

struct Escape {
  Range amounts;
  std::size_t offset = 0;
};

struct File {
  Name game;
  std::vector<Name> registers;
  Definitions definitions;
  std::optional<Condition> expect;
  std::optional<Escape> escape;
  std::vector<Lemma> lemmas;
  Rule start;  // without a delta for `start in`
  std::vector<State> states;
  std::optional<Routines> routines;  // in place of `start` and the states
};

}  // namespace vecgame::syntax
