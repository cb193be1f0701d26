// The files that a subcommand writes. None may cost the user an input, or another output.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "interface/cli/command.hpp"

namespace vecgame {

inline const Parameter output_option{.name = "-o,--output",
                                     .value = "OUT",
                                     .help = "Write to this file",
                                     .access = Access::writes_text};

// Throws Error if an output could not be written, has a name that promises another format, or is
// the same file as an input or another output. Standard output counts as an output.
void check_destinations(const Parameters& parameters, Arguments arguments);

// An output that is written in pieces, one output at a time. "-" is stdout. A plain file stays as
// it was until commit(), and the pieces go to a draft beside it. The draft then takes the file's
// owner, group and permissions, and is on the disk before it takes the name.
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
  void save_draft();

  std::string name_;
  std::string target_;
  std::string draft_;
  std::FILE* file_;
  bool is_terminal_;  // only a terminal gets the bytes made printable
};

// The same in one piece.
void write_file(const std::string& path, std::string_view contents);

// Removes the draft and ends a running `dot`, for a process that is about to end without unwinding.
// A signal's handler may call it, and so may any thread.
void abandon_outputs() noexcept;

// Whether a finished draft is being flushed and renamed into place, so that abandoning it would
// lose a whole result. A signal's handler may call it.
bool is_saving() noexcept;

// A signal's handler that abandons the outputs, and ends the process as the signal would.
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
