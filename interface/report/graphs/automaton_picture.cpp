#include <map>

#include <fmt/ranges.h>

#include "interface/report/graphs/pictures.hpp"

namespace vecgame {

std::string draw_winning_inputs(const Automaton& automaton, bool misere,
                                const GraphLimits& limits) {
  const bool fits_a_row = automaton.size() <= 6;
  Diagram diagram{
      .name = "automaton",
      .layout = {{"rankdir", fits_a_row ? "LR" : "TB"},
                 {"ranksep", fits_a_row ? "0.25" : "0.5"},
                 {"nodesep", "0.3"}},
      .legend = {fmt::format("Read n in base {}, last digit first.", automaton.alphabet.base),
                 fmt::format("The first player wins{} if that ends in a double circle.",
                             misere ? " in misere play" : "")},
      .is_in_order = true};
  // Shape 0 is the start, and the states follow.
  diagram.add("start", {{"shape", "plain"}});
  diagram.arrows.push_back({0, 1});
  for (std::size_t state = 0; state < automaton.size(); ++state) {
    const bool wins = automaton.accepting[state];
    diagram.add(std::to_string(state), {{"label", wins ? "W" : "L"},
                                        {"shape", wins ? "doublecircle" : "circle"},
                                        {"style", "filled"},
                                        {"color", wins ? palette::blue : palette::grey},
                                        {"fillcolor", wins ? palette::pale_blue : "white"}});
    std::map<std::size_t, std::vector<int>> digits;
    for (int digit = 0; digit < automaton.alphabet.base; ++digit)
      digits[automaton.next[state][digit]].push_back(digit);
    for (const auto& [target, list] : digits) {
      diagram.arrows.push_back(
          {state + 1, target + 1, wrapped(fmt::to_string(fmt::join(list, ", ")), 16)});
    }
  }
  return diagram.to_dot(limits);
}

}  // namespace vecgame
