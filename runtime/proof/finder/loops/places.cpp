// Any choice of the counters to fix gives a true flowchart. Fixing more makes the automata smaller
// and the places more.
#include "runtime/proof/finder/loops/places.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace vecgame::loops {
namespace {

constexpr std::size_t max_places = 20'000;
// A counter stays fixed up to the most that a move takes, which covers remainders, but not past
// this.
constexpr std::int64_t max_fixed_value = 32;
// Keeps the sums along a loop far from overflow.
constexpr std::int64_t max_arc_change = std::int64_t{1} << 40;

constexpr double work_per_explored_exit = 1500;
constexpr double work_per_ancestor = 10;

bool overlap(const std::vector<Range>& one, const std::vector<Range>& other) {
  return std::ranges::equal(one, other, [](Range left, Range right) {
    return left.first <= right.last && right.first <= left.last;
  });
}

bool reaches(const std::vector<Range>& box, const Counters& least) {
  return std::ranges::equal(box, least, std::greater_equal{}, &Range::last);
}

std::vector<Range> box_of(const Counters& values) {
  std::vector<Range> box;
  for (const std::int64_t value : values) box.push_back({value == unbounded ? 0 : value, value});
  return box;
}

// Takes the counters from `least` up out of the box, if that leaves a box. Marks in `is_tested`
// each counter that is then known to be small. Returns whether anything is left.
bool cut(std::vector<Range>& box, const Counters& least, std::vector<bool>& is_tested) {
  Nodes short_ones;
  for (std::size_t i = 0; i < box.size(); ++i) {
    if (box[i].first < least[i]) short_ones.push_back(i);
  }
  if (short_ones.size() == 1) {
    box[short_ones[0]].last = std::min(box[short_ones[0]].last, least[short_ones[0]] - 1);
    is_tested[short_ones[0]] = true;
  }
  return !short_ones.empty();
}

std::optional<std::size_t> forced_arc(const Place& place) {
  const auto arc = std::ranges::find_if(place.arcs, [&](const Arc& each) {
    return std::ranges::equal(each.box, place.values, {}, &Range::last);
  });
  if (arc == place.arcs.end() ||
      std::ranges::any_of(place.wins,
                          [&](const Win& win) { return reaches(arc->box, win.least); }) ||
      std::ranges::count_if(place.arcs,
                            [&](const Arc& each) { return overlap(each.box, arc->box); }) > 1)
    return std::nullopt;
  return arc - place.arcs.begin();
}

void mark_loops(std::vector<Place>& places) {
  std::vector<Nodes> next(places.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (const auto forced = places[i].forced) next[i].push_back(places[i].arcs[*forced].target);
  }
  for (const Nodes& component : components(next)) {
    const std::size_t first = std::ranges::min(component);
    if (component.size() == 1 && next[first] != component) continue;
    places[first].loop = loop_from(first, [&](std::size_t at) -> const Arc& {
      return places[at].arcs[places[at].forced.value_or(0)];
    });
  }
}

class Explorer {
 public:
  Explorer(HonestGame& honest, std::int64_t most_fixed, const Budget& budget)
      : honest_(honest), most_fixed_(most_fixed), budget_(budget), memory_(budget) {}

  // Empty if the places are too many. A pass that learns of a counter that keeps growing has
  // already made places for its first values, so another pass follows.
  std::vector<Place> run(const SplitPosition& start) && {
    for (std::size_t known = 0;; known = growing_.size()) {
      places_.clear();
      numbers_.clear();
      arrivals_.clear();
      add_place(start.control, start.counters, {});
      for (std::size_t next = 0; next < places_.size() && places_.size() <= max_places; ++next)
        explore(next);
      if (growing_.size() == known) break;
    }
    if (places_.size() > max_places) return {};
    mark_loops(places_);
    return std::move(places_);
  }

 private:
  // How a place was first reached.
  struct Arrival {
    std::size_t from = 0;
    Move move = 0;
    std::vector<bool> is_tested;
  };

  const std::vector<Win>& wins(Control control) {
    const auto found = wins_.find(control);
    return found != wins_.end() ? found->second : wins_[control] = wins_at(honest_, control);
  }

  void explore(std::size_t number) {
    const Control control = places_[number].control;
    const std::vector<Range> whole = box_of(places_[number].values);
    for (const Win& win : wins(control)) {
      if (reaches(whole, win.least)) places_[number].wins.push_back(win);
    }
    for (const Exit& exit : honest_.exits(control)) {
      budget_.charge(work_per_explored_exit);
      budget_.check();
      Arc arc{exit.move, change_of(exit, whole.size()), whole};
      Arrival arrival{number, exit.move, std::vector<bool>(whole.size())};
      if (is_over(honest_, exit.target) || !narrow(arc, control, exit.target, arrival.is_tested))
        continue;
      honest_.note_arrival(exit);
      add_arcs(arc, 0, exit.target, arrival);
    }
    places_[number].forced = forced_arc(places_[number]);
  }

  // Leaves in the box where the move is legal, and neither player has a Win before or after it.
  bool narrow(Arc& arc, Control from, Control to, std::vector<bool>& is_tested) {
    for (std::size_t i = 0; i < arc.box.size(); ++i) {
      arc.box[i].first = std::max(arc.box[i].first, -arc.change[i]);
      if (arc.box[i].first > arc.box[i].last) return false;
      if (std::abs(arc.change[i]) > max_arc_change) throw OutOfReach(Limit::number_size);
    }
    for (const Win& win : wins(from)) {
      if (!cut(arc.box, win.least, is_tested)) return false;
    }
    for (const Win& win : wins(to)) {
      Counters least = win.least;
      std::ranges::transform(least, arc.change, least.begin(), std::minus{});
      if (!cut(arc.box, least, is_tested)) return false;
    }
    return true;
  }

  bool stays_small(const Arc& arc, std::size_t i) const {
    return arc.box[i].last <= most_fixed_ - arc.change[i];
  }

  // One arc for each value of the counters, from the i-th on, that the box keeps small.
  void add_arcs(Arc arc, std::size_t i, Control control, const Arrival& arrival) {
    while (i < arc.box.size() && (arc.box[i].first == arc.box[i].last || !stays_small(arc, i))) ++i;
    if (i < arc.box.size()) {
      const Range range = arc.box[i];
      for (auto value = range.first; value <= range.last && places_.size() <= max_places; ++value) {
        arc.box[i] = {value, value};
        add_arcs(arc, i + 1, control, arrival);
      }
      return;
    }
    Counters values(arc.box.size(), unbounded);
    for (std::size_t j = 0; j < values.size(); ++j) {
      if (stays_small(arc, j) && !growing_.contains({arc.move, j, places_[arrival.from].tracks}))
        values[j] = arc.box[j].first + arc.change[j];
    }
    if (!numbers_.contains({control, values})) free_growing(control, values, arrival);
    arc.target = add_place(control, std::move(values), arrival);
    places_[arrival.from].arcs.push_back(std::move(arc));
  }

  // If play has come back to a control, and some fixed counters have grown without being tested
  // while the others are as they were, it can do so again and again. Those counters become free.
  void free_growing(Control control, Counters& values, const Arrival& last) {
    std::vector<bool> is_tested(values.size());
    std::vector<const Arrival*> path;
    for (const Arrival* arrival = &last;; arrival = &arrivals_[arrival->from]) {
      budget_.charge(work_per_ancestor);
      path.push_back(arrival);
      for (std::size_t i = 0; i < values.size(); ++i)
        is_tested[i] = is_tested[i] || arrival->is_tested[i];
      const Place& earlier = places_[arrival->from];
      bool repeats = earlier.control == control;
      for (std::size_t i = 0; repeats && i < values.size(); ++i) {
        repeats = earlier.values[i] == values[i] ||
                  (!is_tested[i] && earlier.values[i] < values[i] && values[i] != unbounded);
      }
      for (std::size_t i = 0; repeats && i < values.size(); ++i) {
        if (earlier.values[i] == values[i]) continue;
        values[i] = unbounded;
        note_growth(path, i);
      }
      if (repeats || arrival->from == 0) return;
    }
  }

  void note_growth(const std::vector<const Arrival*>& path, std::size_t counter) {
    for (const Arrival* arrival : path) {
      const Place& place = places_[arrival->from];
      const auto exit = std::ranges::find(honest_.exits(place.control), arrival->move, &Exit::move);
      if (change_of(*exit, place.values.size())[counter] > 0)
        growing_.emplace(arrival->move, counter, place.tracks);
    }
  }

  std::size_t add_place(Control control, Counters values, const Arrival& arrival) {
    const auto [entry, is_new] = numbers_.try_emplace({control, values}, places_.size());
    if (!is_new) return entry->second;
    memory_.require(std::uint64_t{places_.size()} * (800 + 100 * values.size()));
    Place& place = places_.emplace_back(Place{control, std::move(values)});
    for (std::size_t i = 0; i < place.values.size(); ++i) {
      if (place.values[i] == unbounded) place.tracks.push_back(i);
    }
    arrivals_.push_back(arrival);
    return entry->second;
  }

  HonestGame& honest_;
  std::int64_t most_fixed_;
  const Budget& budget_;
  Reservation memory_;
  std::vector<Place> places_;
  std::vector<Arrival> arrivals_;  // by place
  std::map<std::pair<Control, Counters>, std::size_t> numbers_;
  std::map<Control, std::vector<Win>> wins_;
  // A move, a counter that it frees, and the free counters of the places from which it does.
  std::set<std::tuple<Move, std::size_t, std::vector<std::size_t>>> growing_;
};

std::int64_t greatest_take(const Game& game, const HonestGame& honest) {
  std::int64_t most = 0;
  for (const Tuple& tuple : game.tuples()) {
    for (const std::size_t i : honest.counters())
      most = std::max(most, -tuple[i] / (i == 1 ? honest.modulus() : 1));
  }
  return most;
}

// Throws Promotion.
std::optional<Flowchart> flowchart_of(const Game& game, std::unique_ptr<HonestGame> honest,
                                      const std::vector<Range>& starts, const Budget& budget) {
  if (honest->modulus() > 1 && starts[1].first < starts[1].last) return std::nullopt;
  Position first(starts.size());
  std::ranges::transform(starts, first.begin(), &Range::first);
  SplitPosition start = honest->split(first);
  for (std::size_t i = 0; i < start.counters.size(); ++i) {
    const Range range = starts[honest->counters()[i]];
    if (range.first < range.last || start.counters[i] > max_fixed_value)
      start.counters[i] = unbounded;
  }
  const std::int64_t usual =
      std::clamp<std::int64_t>(greatest_take(game, *honest), 3, max_fixed_value);
  for (const std::int64_t most_fixed : {usual, std::int64_t{1}}) {
    std::vector<Place> places = Explorer(*honest, most_fixed, budget).run(start);
    if (!honest->has_cheats()) return std::nullopt;
    if (!places.empty()) return Flowchart{std::move(honest), std::move(places)};
  }
  throw OutOfReach("the game has too many states for a proof");
}

}  // namespace

bool is_over(HonestGame& honest, Control control) {
  return honest.is_dead(control) || honest.exits(control).empty();
}

Loop loop_from(std::size_t first, const std::function<const Arc&(std::size_t)>& arc_from) {
  const std::size_t counters = arc_from(first).change.size();
  Loop loop{{}, Counters(counters), Counters(counters)};
  for (std::size_t at = first; loop.places.empty() || at != first || loop.places.size() % 2 == 1;
       at = arc_from(at).target) {
    loop.places.push_back(at);
    const Arc& arc = arc_from(at);
    for (std::size_t i = 0; i < counters; ++i) {
      loop.least[i] = std::max(loop.least[i], arc.box[i].first - loop.change[i]);
      loop.change[i] += arc.change[i];
    }
  }
  return loop;
}

Counters change_of(const Exit& exit, std::size_t counters) {
  Counters change(counters);
  for (const auto [index, amount] : exit.changes) change[index] = amount;
  return change;
}

std::vector<Win> wins_at(HonestGame& honest, Control control) {
  std::vector<Win> wins;
  for (const Exit& exit : honest.exits(control)) {
    if (!is_over(honest, exit.target)) continue;
    Counters least = change_of(exit, honest.counters().size());
    for (std::int64_t& value : least) value = std::max<std::int64_t>(-value, 0);
    wins.push_back({exit.move, exit.target, std::move(least)});
  }
  return wins;
}

std::optional<Flowchart> find_flowchart(const Game& game, const std::vector<Range>& starts,
                                        const Budget& budget) {
  return explore_honest_game<std::optional<Flowchart>>(game, starts, budget, [&](auto honest) {
    return flowchart_of(game, std::move(honest), starts, budget);
  });
}

}  // namespace vecgame::loops
