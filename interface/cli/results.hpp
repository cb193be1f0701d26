// What solve, grundy and plot share.
#pragma once

#include <string>

#include "interface/cli/destination.hpp"
#include "interface/report/output/closing.hpp"
#include "interface/report/output/starts.hpp"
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

// Throws Error if there are too many positions to print each.
void check_printed_count(const Starts& starts);

// Where stdout holds a list, or nothing, the engine is named beside it.
void name_engine(Closing& closing, Engine engine, bool is_beside);

}  // namespace vecgame
