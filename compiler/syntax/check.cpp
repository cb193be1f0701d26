#include "compiler/syntax/check.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>

#include "compiler/machine/dead_ends.hpp"
#include "compiler/machine/print.hpp"
#include "runtime/claim/formula.hpp"
#include "runtime/game/size.hpp"

namespace vecgame {
namespace {

// The names of one kind, numbered in the order of their declarations.
class Scope {
 public:
  Scope(std::string_view kind, const Source& source, Diagnostics& diagnostics)
      : kind_(kind), source_(source), diagnostics_(diagnostics) {}

  const std::vector<std::string>& names() const { return names_; }

  void declare(const syntax::Name& name) {
    const auto [entry, is_new] =
        declarations_.try_emplace(name.text, Declaration{names_.size(), name.offset});
    if (!is_new) {
      diagnostics_.error(name.offset,
                         fmt::format("{} '{}' is already declared on line {}", kind_, name.text,
                                     source_.line_of(entry->second.offset)));
    }
    names_.push_back(name.text);
  }

  std::optional<std::size_t> find(const syntax::Name& name) const {
    const auto entry = declarations_.find(name.text);
    if (entry != declarations_.end()) return entry->second.index;
    std::string advice = did_you_mean(name.text, names_);
    if (advice.empty() && kind_ == "register") advice = "; it is not in the `registers` line";
    diagnostics_.error(name.offset, fmt::format("unknown {} '{}'{}", kind_, name.text, advice));
    return std::nullopt;
  }

 private:
  struct Declaration {
    std::size_t index;
    std::size_t offset;
  };

  std::string_view kind_;
  const Source& source_;
  Diagnostics& diagnostics_;
  std::vector<std::string> names_;
  boost::unordered_flat_map<std::string, Declaration> declarations_;
};

// Turns names into indices. What it returns after an error is only a placeholder.
class Resolver {
 public:
  Resolver(const syntax::File& file, const Source& source, Diagnostics& diagnostics)
      : file_(file),
        source_(source),
        diagnostics_(diagnostics),
        registers_("register", source, diagnostics),
        states_("state", source, diagnostics) {
    for (const syntax::Name& name : file.registers) registers_.declare(name);
    if (file.registers.empty()) registers_.declare({"n"});
    std::size_t rules = 0;
    for (const syntax::State& state : file.states) {
      states_.declare(state.name);
      rules += state.rules.size();
    }
    check_game_size(registers_.names().size(), rules);
  }

  Machine machine() {
    Machine machine{.name = file_.game.text, .registers = registers_.names(), .start = start()};
    for (const syntax::State& written : file_.states) {
      State& state = machine.states.emplace_back(State{written.name.text});
      for (const syntax::Rule& each : written.rules) state.rules.push_back(rule(each));
    }
    return machine;
  }

  // The machine must have no errors, since a lemma depends on who can move in its state.
  std::vector<GivenLemma> lemmas(const Machine& machine) {
    const std::vector<ByPlayer<bool>> turns = find_turns(machine);
    std::vector<ByPlayer<std::size_t>> lines(turns.size());
    const bool may_share = names_winner(machine);
    std::vector<GivenLemma> lemmas;
    for (const syntax::Lemma& written : file_.lemmas) {
      check_registers(written.condition.expression);
      if (!diagnostics_.has_errors()) {
        [[maybe_unused]] const Formula formula(written.condition.expression, registers_.names(),
                                               std::bind_front(&Diagnostics::error, &diagnostics_),
                                               file_.definitions);
      }
      for (const syntax::Lemma::Subject& subject : written.subjects) {
        const std::optional<std::size_t> state = states_.find(subject.state);
        if (!state) continue;
        for (const Player mover : movers_in(subject, turns[*state], may_share)) {
          const std::size_t line = source_.line_of(written.offset);
          if (const std::size_t earlier = std::exchange(lines[*state][mover], line); earlier != 0) {
            diagnostics_.error(subject.state.offset,
                               fmt::format("state '{}' has a lemma already, on line {}",
                                           subject.state.text, earlier));
            break;
          }
          lemmas.push_back({*state, mover, written.condition.text, line});
        }
      }
    }
    return lemmas;
  }

 private:
  // A lemma may name only registers. It has no `n` for the input, which play may have used up.
  void check_registers(const Expression& expression) const {
    for (const Expression* use : free_variables(expression))
      registers_.find({use->name, use->offset});
  }

  // Both players can share a lemma only if the winner need not depend on who moves.
  std::vector<Player> movers_in(const syntax::Lemma::Subject& subject, ByPlayer<bool> turns,
                                bool may_share) {
    const auto& [name, turn] = subject;
    if (turn ? turns[*turn] : turns.first != turns.second)
      return {turn.value_or(turns.first ? Player::first : Player::second)};
    if (!turn && turns.first && may_share) return {Player::first, Player::second};
    diagnostics_.error(
        name.offset,
        !turns.first && !turns.second
            ? fmt::format("state '{}' is unreachable, so it takes no lemma", name.text)
        : turn
            ? fmt::format("the {} player never moves in state '{}'", name_of(*turn), name.text)
            : fmt::format("both players can move in state '{0}'; write '{0} first' or '{0} second'",
                          name.text));
    return {};
  }

  Start start() {
    const syntax::Rule& written = file_.start;
    Start start{.state = states_.find(written.target).value_or(0),
                .line = source_.line_of(written.offset)};
    if (written.delta) start.delta = delta(*written.delta);
    if (start.delta && start.delta->front() >= 0) {
      diagnostics_.error(written.delta->offset,
                         fmt::format("the opening move must lower the first register, '{}'; to "
                                     "leave it as it is, write 'start in {}'",
                                     registers_.names().front(), written.target.text));
    }
    return start;
  }

  Rule rule(const syntax::Rule& written) {
    Rule rule{.delta = Delta(registers_.names().size()),
              .ending = written.ending,
              .line = source_.line_of(written.offset)};
    for (const syntax::Test& test : written.guard) {
      rule.guard.push_back({registers_.find(test.name).value_or(0), test.comparison, test.bound});
    }
    if (written.delta) rule.delta = delta(*written.delta).value_or(rule.delta);
    if (rule.ending == Ending::go_to) rule.target = states_.find(written.target).value_or(0);
    return rule;
  }

  std::optional<Delta> delta(const syntax::Delta& written) {
    if (!written.names.empty()) return named_delta(written);
    const std::size_t count = registers_.names().size();
    if (written.amounts.size() == count) return written.amounts;
    diagnostics_.error(
        written.offset,
        fmt::format("expected {} number{}, one for each register, found {}{}", count,
                    count == 1 ? "" : "s", written.amounts.size(),
                    file_.registers.empty() ? "; declare more with 'registers a, b'" : ""));
    return std::nullopt;
  }

  std::optional<Delta> named_delta(const syntax::Delta& written) {
    Delta delta(registers_.names().size());
    boost::unordered_flat_set<std::size_t> changed;
    for (std::size_t i = 0; i < written.names.size(); ++i) {
      const syntax::Name& name = written.names[i];
      const std::optional<std::size_t> index = registers_.find(name);
      if (!index) continue;
      if (!changed.insert(*index).second) {
        diagnostics_.error(name.offset, fmt::format("the delta changes '{}' twice", name.text));
      }
      delta[*index] = written.amounts[i];
    }
    return changed.size() == written.names.size() ? std::optional(delta) : std::nullopt;
  }

  const syntax::File& file_;
  const Source& source_;
  Diagnostics& diagnostics_;
  Scope registers_;
  Scope states_;
};

void check_escape(const syntax::File& file, Diagnostics& diagnostics) {
  const auto refuse = [&](const syntax::Rule& rule, std::string_view form) {
    diagnostics.error(rule.offset,
                      fmt::format("{} cannot be used with 'escape'; remove the 'escape' line to "
                                  "compile with the referee",
                                  form));
  };
  if (file.escape->amounts.first > file.escape->amounts.last) {
    diagnostics.error(file.escape->offset, "the range is empty; put the smaller number first");
  }
  if (!file.start.delta) refuse(file.start, "'start in'");
  for (const syntax::State& state : file.states) {
    for (const syntax::Rule& rule : state.rules) {
      if (!rule.guard.empty()) refuse(rule, "'when'");
      if (rule.target.text == state.name.text) refuse(rule, "a self-loop");
      if (rule.ending == Ending::accept || rule.ending == Ending::reject) {
        refuse(rule, fmt::format("'{}'", name_of(rule.ending)));
      }
    }
  }
}

void check_turns(const syntax::File& file, const Machine& machine, Diagnostics& diagnostics) {
  const std::vector<ByPlayer<bool>> turns = find_turns(machine);
  for (std::size_t index = 0; index < turns.size(); ++index) {
    const auto& [name, turn, rules] = file.states[index];
    if (!turns[index].first && !turns[index].second) {
      diagnostics.warning(name.offset, fmt::format("state '{}' is unreachable", name.text));
    } else if (turn && turns[index][opponent(*turn)]) {
      diagnostics.error(name.offset,
                        fmt::format("state '{}' is marked '{}', but the {} player can come to move "
                                    "in it",
                                    name.text, name_of(*turn), name_of(opponent(*turn))));
    }
  }
}

// In a program that names the winner, a mover with no rule is most likely a forgotten case. In a
// state that says who moves, it is the usual way to make that player lose.
void warn_of_dead_ends(const syntax::File& file, const Machine& machine, Diagnostics& diagnostics) {
  const auto has_turn = [](const syntax::State& state) { return state.turn.has_value(); };
  if (!names_winner(machine) || std::ranges::all_of(file.states, has_turn)) return;
  for (const auto& [state, registers, input] : find_dead_ends(machine)) {
    if (has_turn(file.states[state])) continue;
    std::string values;
    for (std::size_t i = 0; i < registers.size(); ++i)
      values += fmt::format(" {}={}", machine.registers[i], registers[i]);
    diagnostics.warning(
        file.states[state].name.offset,
        fmt::format("no rule of '{}' applies at{}, which play can reach from n = {}, so whoever "
                    "is to move there loses; add a rule that ends in 'accept' or 'reject'",
                    machine.states[state].name, values, input));
  }
}

}  // namespace

void check_expect(const syntax::File& file, Diagnostics& diagnostics) {
  bool are_sound = true;
  const Report report = [&](std::size_t offset, const std::string& message) {
    are_sound = false;
    diagnostics.error(offset, message);
  };
  Definitions definitions;
  for (const Definition& definition : file.definitions) define(definitions, definition, report);
  if (!file.expect || !are_sound) return;
  const std::array<std::string, 1> variables{"n"};
  [[maybe_unused]] const Formula formula(file.expect->expression, variables, report, definitions);
}

Machine check(const syntax::File& file, const Source& source, Diagnostics& diagnostics) {
  Resolver resolver(file, source, diagnostics);
  Machine machine = resolver.machine();
  check_expect(file, diagnostics);
  if (file.escape) check_escape(file, diagnostics);
  // Turns can be followed only when every rule is there and leads where it should.
  diagnostics.throw_errors();
  check_turns(file, machine, diagnostics);
  machine.lemmas = resolver.lemmas(machine);
  diagnostics.throw_errors();
  warn_of_dead_ends(file, machine, diagnostics);
  return machine;
}

}  // namespace vecgame
