#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "compiler/export/solution/state_game.hpp"
#include "compiler/machine/rules.hpp"

namespace vecgame {
namespace {

using SampleTurn = SampleGame::Turn;

constexpr std::size_t max_sample_turns = 16;
constexpr std::int64_t max_sample_input = 32;
constexpr std::size_t max_sample_positions = 20'000;

SampleTurn turn_after(const Rule& rule, Player next, Position registers) {
  std::ranges::transform(registers, rule.delta, registers.begin(), std::plus{});
  return {rule.target, next, std::move(registers)};
}

// Searches the game of states to a small depth. It finds only wins that are forced.
class ShortWinFinder {
 public:
  ShortWinFinder(const Machine& machine, Player winner, const Budget& budget)
      : machine_(machine), winner_(winner), budget_(budget) {}

  // Empty if no win is found.
  std::vector<SampleTurn> line_from(SampleTurn turn) {
    std::vector<SampleTurn> line;
    for (std::size_t left = length_of(turn); left <= max_sample_turns; --left) {
      // The winner takes a rule that is quick enough, and the loser one that is slow enough.
      const std::vector<Rule>& rules = machine_.states[turn.state].rules;
      for (std::size_t i = 0; i < rules.size() && !turn.rule; ++i) {
        if (is_playable(rules[i], turn.registers) && wins_by(turn, rules[i], left) &&
            !wins_by(turn, rules[i], left - 1))
          turn.rule = i;
      }
      line.push_back(turn);
      if (!turn.rule || rules[*turn.rule].ending != Ending::go_to) break;
      turn = turn_after(rules[*turn.rule], opponent(turn.mover), turn.registers);
    }
    return known_.size() < max_sample_positions ? line : std::vector<SampleTurn>{};
  }

 private:
  std::size_t length_of(const SampleTurn& turn) {
    std::size_t length = 1;
    while (length <= max_sample_turns && !wins_within(turn, length)) ++length;
    return length;
  }

  bool wins_by(const SampleTurn& turn, const Rule& rule, std::size_t turns) {
    if (turns == 0) return false;
    if (rule.ending != Ending::go_to) return winner_after(rule, turn.mover) == winner_;
    return wins_within(turn_after(rule, opponent(turn.mover), turn.registers), turns - 1);
  }

  // A turn in which the mover has no rule counts too.
  bool wins_within(const SampleTurn& turn, std::size_t turns) {
    budget_.check();
    if (turns == 0 || known_.size() >= max_sample_positions ||
        std::ranges::max(turn.registers) > max_entry)
      return false;
    const auto [entry, is_new] =
        known_.try_emplace({turn.state, turn.mover, turn.registers, turns});
    if (!is_new) return entry->second;
    const bool is_winner = turn.mover == winner_;
    const bool has_own_way =
        std::ranges::any_of(machine_.states[turn.state].rules, [&](const Rule& rule) {
          return is_playable(rule, turn.registers) && wins_by(turn, rule, turns) == is_winner;
        });
    return entry->second = has_own_way == is_winner;
  }

  const Machine& machine_;
  Player winner_;
  const Budget& budget_;
  std::map<std::tuple<std::size_t, Player, Position, std::size_t>, bool> known_;
};

// Null if the opening is illegal.
std::optional<SampleTurn> first_turn(const Machine& machine, std::int64_t input) {
  Position registers(machine.registers.size());
  registers[0] = input;
  const Rule opening = start_rule(machine);
  if (!is_playable(opening, registers)) return std::nullopt;
  return turn_after(opening, machine.start.player(), registers);
}

// A better sample shows more rules. Among equals, it is as near as can be to a dozen turns, and
// then it starts from 3 or more, since less may look like a special case.
auto merit_of(const std::vector<SampleTurn>& turns, std::int64_t input) {
  constexpr std::ptrdiff_t best_length = 12;
  std::set<std::pair<std::size_t, std::optional<std::size_t>>> rules;
  for (const SampleTurn& turn : turns) rules.emplace(turn.state, turn.rule);
  return std::tuple(rules.size(), -std::abs(std::ssize(turns) - best_length), input >= 3);
}

// Each player takes the first legal rule.
SampleGame any_beginning(const Machine& machine) {
  SampleGame sample;
  std::optional<SampleTurn> turn = first_turn(machine, sample.input);
  if (!turn) sample.winner = Player::second;
  while (!sample.winner && sample.turns.size() < max_sample_turns / 2 &&
         std::ranges::max(turn->registers) <= max_entry) {
    const std::vector<Rule>& rules = machine.states[turn->state].rules;
    const auto rule = std::ranges::find_if(
        rules, [&](const Rule& each) { return is_playable(each, turn->registers); });
    if (rule != rules.end()) turn->rule = rule - rules.begin();
    sample.turns.push_back(*turn);
    sample.winner = turn->rule ? winner_after(*rule, turn->mover) : opponent(turn->mover);
    if (!sample.winner) turn = turn_after(*rule, opponent(turn->mover), turn->registers);
  }
  return sample;
}

Position board_of(const Game& game, const SampleTurn& turn) {
  for (const auto& [code, entry] : states_of(game).by_code) {
    if (entry.role != StateNames::Role::program || entry.index != turn.state ||
        entry.mover != name_of(turn.mover))
      continue;
    Position board = code;
    std::ranges::copy(turn.registers, board.begin());
    return board;
  }
  throw OutOfReach("a state of the sample game has no code");
}

}  // namespace

SampleGame find_sample_game(const Machine& machine, const Budget& budget) {
  for (const Player winner : both_players) {
    SampleGame best{.winner = winner};
    for (std::int64_t input = 1; input <= max_sample_input; ++input) {
      const std::optional<SampleTurn> turn = first_turn(machine, input);
      if (!turn) continue;
      std::vector<SampleTurn> turns = ShortWinFinder(machine, winner, budget).line_from(*turn);
      if (merit_of(turns, input) > merit_of(best.turns, best.input))
        best = {input, std::move(turns), winner};
    }
    if (!best.turns.empty()) return best;
  }
  return any_beginning(machine);
}

void write_sample_game(Document& document, const Machine& machine, const Game& game,
                       const Budget& budget) {
  const ProseNames names(machine);
  const auto [input, turns, winner] = find_sample_game(machine, budget);
  std::vector<Document::Row> rows{{"board", "state", names.register_tuple(), "move"}};
  Position start(game.dimension());
  start[0] = input;
  const Position registers(start.begin(), start.begin() + std::ssize(machine.registers));
  rows.push_back({tuple_in_prose(start), "", tuple_in_prose(registers),
                  turns.empty() ? "Alice cannot open"
                  : machine.start.delta
                      ? "Alice opens, adding " + tuple_in_prose(*machine.start.delta)
                      : "Alice opens, and Bob hands the turn back"});
  bool has_condition = false;
  for (const SampleTurn& turn : turns) {
    std::string move = ProseNames::player(turn.mover) + " has no rule";
    if (turn.rule) {
      const Rule& rule = machine.states[turn.state].rules[*turn.rule];
      has_condition = has_condition || !rule.guard.empty();
      move = fmt::format("{} plays rule {}", ProseNames::player(turn.mover),
                         names.rule(turn.state, *turn.rule));
      if (rule.ending == Ending::go_to && rule.delta != Delta(rule.delta.size()))
        move += ", adding " + tuple_in_prose(rule.delta);
    }
    if (&turn == &turns.back())
      move += winner ? ", and " + ProseNames::player(*winner) + " wins" : ", and so on";
    rows.push_back({tuple_in_prose(board_of(game, turn)), names.state(turn.state),
                    tuple_in_prose(turn.registers), move});
  }
  document.heading("A sample game");
  document.paragraph(
      "",
      fmt::format("The board begins with the {} {}, and its other coordinates are a code for a "
                  "state. Each state has its own rules, which section 1 lists. Here is {} with "
                  "$n = {}$.{}",
                  registers.size() == 1 ? "register" : "registers", names.register_tuple(),
                  winner ? "a game" : "how a game may begin", input,
                  has_condition ? " A rule with a condition may take several moves on the board, "
                                  "which share a line."
                                : ""));
  document.table(rows);
}

}  // namespace vecgame
