#include "interface/report/output/starts.hpp"

#include <fmt/ranges.h>

#include "interface/report/output/words.hpp"

namespace vecgame {

std::string Starts::name(const Position& position) const {
  return is_input ? fmt::format("n = {}", position[0]) : tuple_text(position);
}

std::string Starts::name() const {
  if (is_input) return "n = " + range_text(box.ranges()[0]);
  std::vector<std::string> entries;
  for (const Range range : box.ranges()) entries.push_back(range_text(range));
  return fmt::format("({})", fmt::join(entries, ", "));
}

std::vector<Range> Starts::played() const {
  return program != nullptr ? program->as_played(box.ranges()) : box.ranges();
}

Position Starts::played(const Position& position) const {
  return program != nullptr ? program->as_played(position) : position;
}

}  // namespace vecgame
