// Where a subcommand writes a game, and in which format.
#pragma once

#include <string>

#include <vecgame/game.hpp>

#include "interface/cli/terminal.hpp"

namespace vecgame {

inline const Parameter game_output_option = output_option.that(Access::writes);
inline const Parameter format_option{"--format", "tuples|csv|json|latex",
                                     "The format (default: by the name of OUT)"};

// The format that the name of a file promises.
Format format_of(const std::string& path);

class GameOutput {
 public:
  explicit GameOutput(const Arguments& arguments);

  // Also reports the game's size on stderr.
  void write(const Game& game) const;

 private:
  std::string path_;
  Format format_;
};

}  // namespace vecgame
