// Shapes and labelled arrows, arranged for print.
//
// Graphviz sets an edge's label beside it, where other edges may pass. So here a label is a node
// that its arrow runs through: other edges go round it, and it is plain whose it is.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>
#include <vecgame/error.hpp>
#include <vecgame/requests/graph.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// Lines of a program, set flush left beside their numbers.
using Listing = std::vector<std::pair<std::size_t, std::string>>;

using DotValue = std::variant<std::string, Listing>;
using DotAttributes = std::vector<std::pair<std::string_view, DotValue>>;

// The text in even lines of about `width` bytes, broken at spaces. Beyond a few hundred bytes,
// which no picture has room for, it ends in "…".
std::string wrapped(std::string_view text, std::size_t width);

// Colours that stay apart for colour-blind readers, after Okabe and Ito, each with a pale fill.
namespace palette {
inline constexpr const char* blue = "#0072b2";
inline constexpr const char* pale_blue = "#d9ecf7";
inline constexpr const char* orange = "#b84f00";
inline constexpr const char* pale_orange = "#fce5d2";
inline constexpr const char* green = "#007a5a";
inline constexpr const char* grey = "#555555";
inline constexpr const char* pale_grey = "#eeeeee";
}  // namespace palette

// The limits on the time, the memory and the arrows of a picture of a graph.
struct GraphLimits {
  // Throws Error if `count` is more than `arrows`.
  void check_arrows(std::size_t count) const {
    if (count <= arrows.count) return;
    throw Error(fmt::format(
        "the picture would have more than {} arrows, counting each once for every row that it "
        "spans{}",
        arrows.count, arrows.advice));
  }

  Budget budget = Budget();
  ArrowLimit arrows;
};

struct Diagram {
  struct Shape {
    std::string name;  // none begins with a space
    DotAttributes attributes;
  };

  struct Arrow {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string label;
    const char* colour = palette::grey;
    const char* style = "solid";
    bool is_sideways = false;  // to a shape that it alone leads to, on the same level
    bool is_hidden = false;    // it only keeps one shape below another
  };

  // Adds a shape, and returns its index. The shapes that are added first are drawn nearest the top.
  std::size_t add(std::string shape_name, DotAttributes attributes);

  // A long and narrow diagram is folded into columns, which numbered circles join. Throws Error if
  // it has too many arrows, and OutOfReach if the budget runs out.
  std::string to_dot(const GraphLimits& limits = {}) const;

  std::string name;
  DotAttributes layout;
  std::vector<std::string> legend;  // its lines
  bool is_in_order = false;         // whether `shapes` is already sorted from top to bottom
  std::vector<Shape> shapes;
  std::vector<Arrow> arrows;
};

}  // namespace vecgame
