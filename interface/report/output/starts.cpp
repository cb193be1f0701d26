#include "interface/report/output/starts.hpp"

#include <fmt/ranges.h>

#include "interface/report/output/words.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

std::string start_text(const Starts& starts, std::uint64_t index) {
  if (!starts.is_input) return tuple_text(starts.box.at(index));
  constexpr std::size_t most_read_bits = 256;
  if (starts.box.size() == 1) return starts_text(starts);
  if (bit_length(starts.offset) <= most_read_bits)
    return "n = " + (starts.offset + starts.box.at(index)[0]).str();
  return fmt::format("input {} of {}", index + 1, starts_text(starts));
}

std::string starts_text(const Starts& starts) {
  if (starts.offset != 0) {
    if (!starts.spelling.empty()) return "n = " + starts.spelling;
    const BigInt last = starts.offset + starts.box.peak();
    return "n = " + starts.offset.str() + (last == starts.offset ? "" : ".." + last.str());
  }
  if (starts.is_input) return "n = " + range_text(starts.box.ranges()[0]);
  std::vector<std::string> entries;
  for (const Range range : starts.box.ranges()) entries.push_back(range_text(range));
  return fmt::format("({})", fmt::join(entries, ", "));
}

void check_printed_count(const Starts& starts) {
  if (starts.box.size() <= max_solved_positions) return;
  throw Error(
      fmt::format("{} positions were asked for; the limit is {} in one run, unless they are "
                  "counted or go to a table",
                  starts.box.size(), max_solved_positions));
}

Json start_json(const Starts& starts, std::uint64_t index) {
  const Position position = starts.box.at(index);
  return starts.is_input ? Json::exact(starts.offset + position[0]) : Json(position);
}

}  // namespace vecgame
