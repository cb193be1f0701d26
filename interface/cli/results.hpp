// What solve, grundy and plot share.
#pragma once

#include <string>

#include "interface/cli/destination.hpp"
#include "interface/report/output/closing.hpp"
#include "interface/report/tables/table.hpp"

namespace vecgame {

inline const Parameter table_option{.name = "-o,--output",
                                    .value = "OUT",
                                    .help = "Write a table: .csv, .npy, or .txt for an OEIS b-file",
                                    .access = Access::writes};

// The file after -o. Throws Error if its name tells no format.
class ResultFile {
 public:
  explicit ResultFile(const Arguments& arguments);

  TableFormat format() const { return format_; }
  Writer writer();

  // Only a whole result replaces the file.
  void close(bool is_whole);

 private:
  std::string path_;
  TableFormat format_;
  OutputFile file_;
};

// Ends the report of a box. The engine is named in it, or with `is_beside` on stderr, since stdout
// holds a list or nothing.
void add_effort(Closing& closing, const Arguments& arguments, const Totals& totals, bool is_beside);

}  // namespace vecgame
