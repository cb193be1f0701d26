#include "interface/report/graphs/symbols.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace vecgame {

TurnSymbol symbol_of(ByPlayer<bool> turn) {
  if (turn.first && turn.second)
    return {"octagon", palette::grey, palette::pale_grey, "Octagon", "either"};
  if (turn.first) return {"box", palette::blue, palette::pale_blue, "Box", "first"};
  if (turn.second) return {"ellipse", palette::orange, palette::pale_orange, "Oval", "second"};
  return {"trapezium", palette::grey, "white", "Trapezium", "neither"};
}

std::string turn_legend(const std::vector<ByPlayer<bool>>& turns) {
  std::vector<std::string> entries;
  for (const ByPlayer<bool> kind : {ByPlayer<bool>{true, false}, {false, true}, {true, true}, {}}) {
    if (std::ranges::count(turns, kind) == 0) continue;
    const TurnSymbol symbol = symbol_of(kind);
    entries.push_back(fmt::format("{}: {} player moves.", symbol.name, symbol.mover));
  }
  return fmt::to_string(fmt::join(entries, "   "));
}

DotAttributes ending_attributes(Ending ending, DotValue label) {
  const bool is_accept = ending == Ending::accept;
  const bool is_reject = ending == Ending::reject;
  const char* colour = is_reject ? "black" : palette::green;
  return {{"label", std::move(label)},
          {"shape", "box"},
          {"style", is_reject ? "filled" : "rounded,filled"},
          {"peripheries", is_accept ? "2" : "1"},
          {"color", colour},
          {"fillcolor", is_reject ? colour : "white"},
          {"fontcolor", is_reject ? "white" : colour},
          {"fontname", "Helvetica-Bold"},
          {"fontsize", "11"},
          {"penwidth", "1.3"},
          {"width", "0.4"},
          {"height", "0.24"},
          {"margin", "0.08,0.03"}};
}

std::string ending_legend(Ending ending) {
  if (ending == Ending::win) return "win: the mover wins.";
  return ending == Ending::accept ? "accept: first player wins." : "reject: second player wins.";
}

}  // namespace vecgame
