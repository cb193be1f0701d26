#include "interface/report/output/columns.hpp"

#include <algorithm>

namespace vecgame {
namespace {

// A longer cell pushes the rest of its own row to the right, rather than every row.
constexpr std::size_t max_column_width = 100;

}  // namespace

void Columns::add(std::vector<std::string> cells) {
  for (std::size_t i = 0; i < cells.size(); ++i)
    widths_[i] = std::clamp(cells[i].size(), widths_[i], max_column_width);
  rows_.push_back({std::move(cells), false});
}

std::vector<std::string> Columns::lines() const {
  std::vector<std::string> lines;
  for (const auto& [cells, is_remark] : rows_) {
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (widths_[i] == 0 && !is_remark) continue;
      text += alignments_[i] == '>' && (i == 0 || !is_remark)
                  ? fmt::format("{:>{}}  ", cells[i], widths_[i])
                  : fmt::format("{:{}}  ", cells[i], widths_[i]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    lines.push_back(std::move(text));
  }
  return lines;
}

void Columns::print(const Output& output) const {
  for (const std::string& line : lines()) output.print("{}\n", line);
}

}  // namespace vecgame
