#include "runtime/engines/leap/traces.hpp"

#include <algorithm>

namespace vecgame {
namespace {

// Long traces are quick, but a run of tests gives them exponentially many cases. So the more traces
// a control has, the shorter its next ones are.
std::size_t most_steps(std::size_t traces) {
  return std::size_t{256} >> std::min<std::size_t>(traces / 8, 8);
}

bool holds_at(const Trace& trace, const SplitPosition& place) {
  return std::ranges::all_of(trace.bounds, [&](const Trace::Bound& bound) {
    return bound.low <= place.counters[bound.counter] &&
           place.counters[bound.counter] <= bound.high;
  });
}

}  // namespace

Traces::Node& Traces::node(Control control) {
  if (control >= nodes_.size()) nodes_.resize(control + 1);
  return nodes_[control];
}

Trace& Traces::find(const SplitPosition& place) {
  for (Trace* trace : node(place.control).traces) {
    if (holds_at(*trace, place)) return *trace;
  }
  Trace& trace = traces_.emplace_back(learn(place));
  node(place.control).traces.push_back(&trace);
  memory_.require(bytes_ +=
                  2 * (sizeof trace + trace.bounds.size() * sizeof(Trace::Bound) +
                       trace.changes.size() * sizeof(Change) + trace.moves.size() * sizeof(Move)));
  return trace;
}

// A trace is a run of forced steps, or else one look that ends them.
Trace Traces::learn(const SplitPosition& start) {
  struct Stop {
    SplitPosition place;
    std::size_t moves;
    std::size_t margins;
  };
  std::vector<Margin>& margins = foresight_.margins();
  margins.clear();
  Trace trace{.kind = Forecast::Kind::forced};
  std::vector<Stop> stops{{start, 0, 0}};
  for (const std::size_t most = most_steps(node(start.control).traces.size());
       stops.size() <= most;) {
    budget_.check();
    SplitPosition place = stops.back().place;
    const Forecast forecast = foresight_.look(place);
    budget_.charge(foresight_.take_work());
    if (forecast.kind != Forecast::Kind::forced && stops.size() > 1) break;
    trace.kind = forecast.kind;
    const bool goes_on = forecast.kind == Forecast::Kind::forced;
    for (const Exit& exit : forecast.moves) {
      if (goes_on || forecast.kind == Forecast::Kind::choice) honest_.note_arrival(exit);
      if (goes_on) Foresight::play(place, exit);
      trace.moves.push_back(exit.move);
    }
    stops.push_back({place, trace.moves.size(), margins.size()});
    if (!goes_on || node(place.control).is_head) break;
    const auto earlier = std::ranges::find(stops, place.control,
                                           [](const Stop& stop) { return stop.place.control; });
    if (earlier + 1 == stops.end()) continue;
    node(place.control).is_head = true;
    if (earlier != stops.begin()) stops.erase(earlier + 1, stops.end());
    break;
  }
  const Stop& end = stops.back();
  trace.moves.resize(end.moves);
  margins.resize(end.margins);
  trace.target = end.place.control;
  trace.is_loop = trace.target == start.control;
  trace.is_odd = end.moves % 2 == 1;
  set_bounds(trace, start, end.place);
  return trace;
}

// A margin says how far a counter may differ at some step, and so how far at the start.
void Traces::set_bounds(Trace& trace, const SplitPosition& start, const SplitPosition& end) {
  std::vector<Margin> least(start.counters.size(), {0, unbounded, unbounded});
  for (const auto [counter, fall, rise] : foresight_.margins())
    least[counter] = {counter, std::min(least[counter].fall, fall),
                      std::min(least[counter].rise, rise)};
  for (std::size_t counter = 0; counter < least.size(); ++counter) {
    const std::int64_t value = start.counters[counter];
    const std::int64_t change = end.counters[counter] - value;
    const std::int64_t low = value - std::min(value, least[counter].fall);
    const std::int64_t high = least[counter].rise == unbounded
                                  ? unbounded
                                  : std::min(value + least[counter].rise, least_unbounded - 1);
    if (low > 0 || high != unbounded) trace.bounds.push_back({counter, low, high, change});
    if (change != 0) trace.changes.push_back({counter, change});
  }
}

}  // namespace vecgame
