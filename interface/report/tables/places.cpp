#include "interface/report/tables/places.hpp"

#include <fmt/ranges.h>

#include "runtime/base/printable.hpp"
#include "runtime/formats/cells.hpp"

namespace vecgame {
namespace {

std::string csv_cell(const std::string& name) {
  std::string text = printable(name);
  if (text.find_first_of("=+-@ \t\n") == 0) text.insert(0, "'");
  return text.find_first_of(",;\"#\t\n") == std::string::npos ? text : formats::quote_cell(text);
}

}  // namespace

Places::Places(const Game& game, const Starts& starts)
    : Starts(starts), columns(is_input ? std::vector<std::string>{"n"} : game.coordinates()) {
  for (std::size_t i = 0; i < box.ranges().size(); ++i) {
    const auto [first, last] = box.ranges()[i];
    if (is_input || first < last || (i < is_range.size() && is_range[i]))
      shape.push_back(last - first + 1);
  }
}

void Speller::spell(std::uint64_t index) {
  const Position position = places_.box.at(index);
  const std::size_t axis = places_.box.axis();
  end_of_run_ = index + places_.box.run_from(position);
  text_.clear();
  for (std::size_t i = 0; i < places_.columns.size(); ++i) {
    if (i != axis && shows_ == Shows::axis) continue;
    if (!text_.empty()) text_ += separator_;
    if (i == axis) first_digit_ = text_.size();
    text_ += places_.offset == 0 ? fmt::to_string(position[i])
                                 : BigInt(places_.offset + position[i]).str();
    if (i == axis) end_of_digits_ = text_.size();
  }
}

std::string csv_header(const Places& places) {
  std::vector<std::string> cells;
  cells.reserve(places.columns.size());
  for (const std::string& name : places.columns) cells.push_back(csv_cell(name));
  return fmt::to_string(fmt::join(cells, ","));
}

}  // namespace vecgame
