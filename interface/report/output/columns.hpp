// Rows of text whose cells line up.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interface/report/output/output.hpp"

namespace vecgame {

class Columns {
 public:
  // A letter for each column: '<' to align it left, and '>' right.
  explicit Columns(std::string_view alignments)
      : alignments_(alignments), widths_(alignments.size()) {}

  void add(std::vector<std::string> cells);

  // `text` runs across all the columns but the first, which holds `mark`.
  void add_remark(std::string mark, std::string text) {
    rows_.push_back({{std::move(mark), std::move(text)}, true});
  }

  std::vector<std::string> lines() const;
  void print(const Output& output) const;

 private:
  struct Row {
    std::vector<std::string> cells;
    bool is_remark;
  };

  std::string alignments_;
  std::vector<std::size_t> widths_;
  std::vector<Row> rows_;
};

}  // namespace vecgame
