// From a `.vg` program to a game.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/game.hpp>

namespace vecgame {

/// How the referee writes the current state into coordinates.
enum class Encoding {
  packed,   ///< four coordinates beside the registers
  one_hot,  ///< one coordinate for each state and player
  minimal,  ///< two coordinates beside the registers
  residue,  ///< none beside the registers, if those are at least two
};

/// A program that has been parsed and checked. Copies are cheap.
class Program {
 public:
  /// The checked source, which only the library can read.
  struct Contents;

  /// Parses and checks `text`. `name` stands in messages.
  /// Throws Error with every mistake that was found.
  explicit Program(std::string_view text, std::string_view name = "<text>");

  /// Messages about what is allowed but probably unintended, such as an unreachable state.
  const std::vector<std::string>& warnings() const;

  /// For the library's own use.
  explicit Program(Contents contents);
  const Contents& contents() const { return *contents_; }

 private:
  std::shared_ptr<const Contents> contents_;
};

/// Whether `text` is meant as a program rather than as a tuple file.
bool is_program(std::string_view text);

/// The game that plays the program, carrying its `expect`. The default encoding is `packed`; a
/// program with an `escape` line takes none. Throws Error.
Game compile(const Program& program, std::optional<Encoding> encoding = std::nullopt);

/// The program's states and rules, as a state program that compiles to the same game.
std::string machine_text(const Program& program);

/// The forms in which a solution is written.
enum class Markup { markdown, latex };

/// Lays out the figure of a solution in LaTeX. Given a graph in the DOT language, it returns what
/// Graphviz's `dot -Tplain` prints for it, or an empty text if it cannot.
using GraphLayout = std::function<std::string(const std::string& dot)>;

}  // namespace vecgame
