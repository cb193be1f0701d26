// Games and programs from their texts: `compile`, `table` and `fractran`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <vecgame/compile.hpp>
#include <vecgame/requests/common.hpp>

namespace vecgame {

/// A program or a tuple file.
struct LoadRequest {
  Text file;
  /// For a program.
  std::optional<Encoding> encoding;
  /// If set, told of each place that may not mean what it was read as.
  Writer warn;
  /// Whether the name may mislead, as in an editor, where any text may be typed under it.
  bool is_name_stale = false;

  /// By its text, or else by its name, so that a broken program gets a program's message.
  bool holds_program() const;
};

/// Compiles a program, or reads tuples. Throws Error.
Game load(const LoadRequest& request);

/// Parses a program without compiling it. Throws Error, also if the file holds tuples.
Program load_program(const LoadRequest& request);

/// A proof for Lean 4 that the program's tuples have its outcomes. Throws Error unless the encoding
/// is minimal or residue, or if the program has an `escape` line.
std::string write_lean(const Program& program, Encoding encoding = Encoding::minimal);

/// A game with k = 2 that lists its answers.
struct TableRequest {
  Expect expect;
  /// The last input. It may be left out for a list.
  std::optional<std::int64_t> last;
  SolveOptions options;
};

/// Throws Error, or OutOfReach at a limit.
Game table(const TableRequest& request);

}  // namespace vecgame
