// The files that a subcommand writes. None may cost the user an input, or another output.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "compiler/driver/command.hpp"

namespace vecgame {

inline const Parameter output_option{.name = "-o,--output",
                                     .value = "OUT",
                                     .help = "Write to this file",
                                     .access = Access::writes_text};

// Throws Error if an output could not be written, has a name that promises another format, or is
// the same file as an input or another output.
void check_destinations(const Parameters& parameters, Arguments arguments);

// Whether writing `output` would change the file `input`. "-" is a standard stream.
bool overwrites(const std::string& output, const std::string& input);

// An output that is written in pieces, one output at a time. "-" is stdout. A plain file stays as
// it was until commit(), and the pieces go to a draft beside it.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  bool is_draft() const { return !draft_.empty(); }
  void write(std::string_view piece);
  void commit();

 private:
  std::string name_;
  std::string target_;
  std::string draft_;
  std::FILE* file_;
};

// The same in one piece.
void write_file(const std::string& path, std::string_view contents);

// A signal's handler that ends the process as the signal would, but leaves no draft behind.
void end_by_signal(int signal);

// Not a stream, a pipe or a device. The file need not exist.
bool names_plain_file(const std::string& path);

bool shares_standard_output(const std::string& path);

// Whether the name is that of a picture, a page or the like.
bool promises_other_than_text(const std::string& path);

// The path after -o, or "-".
std::string output_path(const Arguments& arguments);

// In lower case, with its dot; empty if there is none.
std::string extension_of(const std::string& path);

}  // namespace vecgame
