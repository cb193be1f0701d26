// Writes Graphviz's DOT language. Every name and label is written as text, whatever it holds.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vecgame {

class DotWriter {
 public:
  using Attributes = std::vector<std::pair<std::string_view, std::string>>;

  // Starts a directed graph in the style that all the pictures share.
  explicit DotWriter(std::string_view name, const Attributes& attributes = {});

  void node(std::string_view name, const Attributes& attributes);
  void edge(std::string_view from, std::string_view to, const Attributes& attributes = {});

  std::string finish() const { return text_ + "}\n"; }

 private:
  void statement(std::string_view head, const Attributes& attributes);

  std::string text_;
};

// Colours that stay apart for colour-blind readers, after Okabe and Ito, each with a pale fill.
namespace palette {
inline constexpr const char* blue = "#0072b2";
inline constexpr const char* pale_blue = "#d9ecf7";
inline constexpr const char* orange = "#d55e00";
inline constexpr const char* pale_orange = "#fce5d2";
inline constexpr const char* green = "#007a5a";
inline constexpr const char* pale_green = "#d6f2e8";
inline constexpr const char* grey = "#666666";
inline constexpr const char* pale_grey = "#eeeeee";
}  // namespace palette

}  // namespace vecgame
