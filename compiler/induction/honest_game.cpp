// It is the packed encoding without the opening move, for every state and both players.
#include "compiler/induction/honest_game.hpp"

#include <algorithm>

#include "compiler/encode/guards.hpp"
#include "runtime/proof/finder/prover.hpp"
#include "runtime/solve/solve.hpp"

namespace vecgame {
namespace {

constexpr std::int64_t most_searched_register = 256;
constexpr std::uint64_t positions_per_start = 200'000;
constexpr std::chrono::seconds time_per_far_start(2);

}  // namespace

HonestGame::HonestGame(const Machine& machine, const Budget& budget)
    : budget_(budget),
      registers_(machine.registers.size()),
      game_([&] {
        const Machine plain = lower_guards(machine);
        states_ = std::ssize(plain.states);
        return encode(plain);
      }()),
      index_(game_),
      search_(index_, budget.with_at_most_positions(positions_per_start)) {}

Position HonestGame::code(std::size_t state, Player mover) const {
  Position position(registers_ + 4);
  const std::size_t bank = registers_ + (mover == Player::first ? 0 : 2);
  position[bank] = static_cast<std::int64_t>(state);
  position[bank + 1] = states_ - position[bank];
  return position;
}

Game HonestGame::encode(const Machine& plain) const {
  std::vector<Tuple> tuples;
  for (std::size_t state = 0; state < plain.states.size(); ++state) {
    for (const Player mover : both_players) {
      const Position taken = code(state, mover);
      for (const Rule& rule : plain.states[state].rules) {
        const bool goes_on = rule.ending == Ending::go_to;
        if (!goes_on && ends_well_for_first(rule, mover) != (mover == Player::first)) continue;
        Tuple& tuple =
            tuples.emplace_back(goes_on ? code(rule.target, opponent(mover)) : Tuple(taken.size()));
        for (std::size_t i = 0; i < tuple.size(); ++i)
          tuple[i] += i < registers_ ? rule.delta[i] : -taken[i];
      }
    }
  }
  return {std::vector<std::string>(registers_ + 4), std::move(tuples)};
}

std::optional<bool> HonestGame::first_wins(std::size_t state, Player mover,
                                           const std::vector<BigInt>& registers) {
  if (std::ranges::max(registers) > max_entry) return std::nullopt;
  Position position = code(state, mover);
  for (std::size_t i = 0; i < registers_; ++i)
    position[i] = static_cast<std::int64_t>(registers[i]);
  Outcome outcome = Outcome::undecided;
  if (std::ranges::max(registers) <= most_searched_register) {
    outcome = search_.solve(position);
  } else {
    std::vector<Range> ranges;
    ranges.reserve(position.size());
    for (const std::int64_t value : position) ranges.push_back({value, value});
    const Question question{game_, Box(game_, ranges),
                            budget_.with_at_most_time(time_per_far_start)};
    solve(question, [&](std::string_view letters) {
      outcome = static_cast<Outcome>(letters[0]);
      return true;
    });
  }
  budget_.check();
  if (outcome == Outcome::undecided) return std::nullopt;
  return outcome == (mover == Player::first ? Outcome::win : Outcome::loss);
}

std::optional<Automaton> HonestGame::where_first_wins(std::size_t state, Player mover,
                                                      int base) const {
  const Position control = code(state, mover);
  Domain domain;
  for (std::size_t i = 0; i < control.size(); ++i)
    domain.push_back({control[i], i < registers_ ? max_entry : control[i]});
  const std::optional<Certificate> certificate =
      find_certificate(game_, domain, {base}, false, budget_).certificate;
  budget_.check();
  if (!certificate || certificate->counters.size() != registers_) return std::nullopt;
  Automaton set = constant_automaton({base, registers_}, false);
  for (const Lemma& lemma : certificate->lemmas) {
    if (lemma.control == control && lemma.is_won == (mover == Player::first))
      set = minimise(combine(set, lemma.automaton, std::logical_or{}, budget_), budget_);
  }
  return set;
}

}  // namespace vecgame
