// Writes Graphviz's DOT language. Every name and label is written as text, whatever it holds.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "runtime/base/budget.hpp"

namespace vecgame {

// Lines of a program, set flush left beside their numbers.
using Listing = std::vector<std::pair<std::size_t, std::string>>;

class DotWriter {
 public:
  using Value = std::variant<std::string, Listing>;
  using Attributes = std::vector<std::pair<std::string_view, Value>>;

  // Starts a directed graph in the style that all the pictures share. Every call throws OutOfReach
  // once the time is up, or the text outgrows the memory.
  DotWriter(std::string_view name, const Attributes& attributes, const Budget& budget);

  void node(std::string_view name, const Attributes& attributes);
  void edge(std::string_view from, std::string_view to, const Attributes& attributes = {});
  void same_rank(std::string_view one, std::string_view other);

  std::string finish() &&;

 private:
  void statement(std::string_view head, const Attributes& attributes);
  void append(std::string_view piece);

  Budget budget_;
  Reservation memory_;
  std::string text_;
};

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

}  // namespace vecgame
