#include "compiler/encode/residue/skeleton.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <queue>
#include <utility>

#include <fmt/format.h>

#include "compiler/encode/coordinates.hpp"
#include "compiler/encode/guards.hpp"
#include "compiler/machine/print.hpp"

namespace vecgame::residue {
namespace {

using Role = StateNames::Role;

// The modulus grows with the square of the number of places.
constexpr std::size_t max_places = 1500;
// Times the modulus, this still leaves room below max_entry.
constexpr std::int64_t max_second_change = 1'000'000'000;

class SkeletonBuilder {
 public:
  explicit SkeletonBuilder(const Machine& machine)
      : machine_(machine),
        plain_(with_opening_move(lower_guards(machine))),
        turns_(find_turns(plain_)) {
    for (const State& state : plain_.states) {
      names_.push_back(unique_.take(state.name));
      for (const Rule& rule : state.rules)
        tells_players_ =
            tells_players_ || rule.ending == Ending::accept || rule.ending == Ending::reject;
    }
  }

  Skeleton build() && {
    add_place({.role = Role::referee});
    add_arrow(0, place_of({plain_.start.state, tells_players_}), *plain_.start.delta,
              start_label(machine_));
    for (; !waiting_.empty(); waiting_.pop()) add_rules(waiting_.front());
    if (!machine_.start.delta) skeleton_.start = place_of({machine_.start.state, false});

    leaving_.resize(skeleton_.places.size());
    for (std::size_t i = 0; i < skeleton_.arrows.size(); ++i)
      leaving_[skeleton_.arrows[i].from].push_back(i);
    visits_.resize(leaving_.size());
    for (std::size_t place = 0; place < visits_.size(); ++place) add_detours_from(place);

    const std::size_t over = add_place({.state = unique_.take("Over"), .role = Role::over});
    for (Arrow& arrow : skeleton_.arrows) arrow.to = std::min(arrow.to, over);
    skeleton_.registers = machine_.registers;
    return std::move(skeleton_);
  }

 private:
  enum class Visit { none, open, closed };

  // A state has up to two places. If `accept` or `reject` occurs, the second is where the second
  // player moves. Otherwise both players share one, and only a rule that stays in its state needs
  // two.
  using Copy = std::pair<std::size_t, bool>;

  // The target of a winning arrow, until Over has its number.
  static constexpr std::size_t the_end = std::numeric_limits<std::size_t>::max();

  std::size_t add_place(StateNames::Entry entry) {
    if (skeleton_.places.size() == max_places)
      throw Error(fmt::format(
          "the program needs more than {} codes, which is the limit of the residue encoding",
          max_places));
    skeleton_.places.push_back(std::move(entry));
    return skeleton_.places.size() - 1;
  }

  std::size_t place_of(Copy copy) {
    if (const auto found = places_.find(copy); found != places_.end()) return found->second;
    const auto [state, is_second] = copy;
    const bool has_both = turns_[state].first && turns_[state].second;
    const Player mover =
        (has_both ? is_second : turns_[state].second) ? Player::second : Player::first;
    waiting_.push(copy);
    return places_[copy] = add_place(
               {.state = is_second && !tells_players_ ? unique_.take(names_[state]) : names_[state],
                .mover = has_both && !tells_players_ ? "" : std::string(name_of(mover)),
                .role = state < machine_.states.size() ? Role::program : Role::referee,
                .index = state,
                .is_shared = has_both && tells_players_});
  }

  void add_arrow(std::size_t from, std::size_t to, Delta delta, std::string label) {
    delta.resize(std::max<std::size_t>(delta.size(), 2));
    if (std::abs(delta[1]) > max_second_change)
      throw Error(fmt::format("the residue encoding changes or tests {} by at most 10^9, unlike {}",
                              machine_.registers[1], label));
    skeleton_.arrows.push_back({from, to, std::move(delta), std::move(label)});
  }

  // A rule that loses needs no arrow, since having no move loses too. What a winning rule adds
  // no longer matters.
  void add_rules(Copy copy) {
    const auto [index, is_second] = copy;
    const State& state = plain_.states[index];
    for (const Rule& rule : state.rules) {
      if (rule.ending == (is_second ? Ending::accept : Ending::reject)) continue;
      Delta delta = rule.delta;
      std::size_t target = the_end;
      if (rule.ending == Ending::go_to) {
        target = place_of({rule.target, !is_second && (tells_players_ || rule.target == index)});
      } else {
        for (std::int64_t& entry : delta) entry = std::min<std::int64_t>(entry, 0);
      }
      add_arrow(place_of(copy), target, std::move(delta), rule_label(plain_, state, rule));
    }
  }

  // Goes depth first along the arrows that take nothing, and so meets one arrow of each cycle.
  void add_detours_from(std::size_t place) {
    if (visits_[place] != Visit::none) return;
    visits_[place] = Visit::open;
    for (const std::size_t number : leaving_[place]) {
      const Arrow& arrow = skeleton_.arrows[number];
      if (!arrow.takes_nothing() || arrow.to == the_end) continue;
      if (arrow.delta[1] > 0 || visits_[arrow.to] == Visit::open) {
        add_detour(number);
      } else {
        add_detours_from(arrow.to);
      }
    }
    visits_[place] = Visit::closed;
  }

  // The arrow becomes three forced plies. The first lends a unit to the first register, so that the
  // second can take it, and may therefore lead to any code.
  void add_detour(std::size_t number) {
    Arrow& arrow = skeleton_.arrows[number];
    const std::string stem = skeleton_.places[arrow.from].state + "_detour";
    const std::size_t lent = add_place({.state = unique_.take(stem), .role = Role::referee});
    const std::size_t repaid = add_place({.state = unique_.take(stem), .role = Role::referee});
    Arrow lend{std::exchange(arrow.from, repaid), lent, Delta(arrow.delta.size()),
               arrow.label + ": lend a unit"};
    lend.delta[0] = 1;
    Arrow repay{lent, repaid, Delta(arrow.delta.size()), arrow.label + ": take the unit back"};
    repay.delta[0] = -1;
    repay.delta[1] = std::exchange(arrow.delta[1], 0);
    skeleton_.arrows.insert(skeleton_.arrows.end(), {std::move(lend), std::move(repay)});
  }

  const Machine& machine_;
  Machine plain_;
  std::vector<ByPlayer<bool>> turns_;
  bool tells_players_ = false;
  UniqueNames unique_;
  std::vector<std::string> names_;  // of the states
  Skeleton skeleton_;
  std::map<Copy, std::size_t> places_;
  std::queue<Copy> waiting_;                       // for their arrows
  std::vector<std::vector<std::size_t>> leaving_;  // the arrows, by place
  std::vector<Visit> visits_;
};

}  // namespace

bool Arrow::takes_nothing() const {
  return std::ranges::min(delta) >= 0;
}

Skeleton skeleton_of(const Machine& machine) {
  return SkeletonBuilder(machine).build();
}

}  // namespace vecgame::residue
