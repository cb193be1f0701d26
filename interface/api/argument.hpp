// A solution for people, which is written only once the checker has proved its claim.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/export/solution/solution.hpp"
#include "interface/api/loaded_game.hpp"

namespace vecgame {

// Throws Error unless a solution can argue this game.
const Machine& machine_to_argue(const LoadedGame& loaded, std::optional<Encoding> encoding);

struct Argued {
  Status status;
  std::string text;  // the solution if it is done, and else why there is none
};

Argued argue(Output output, const Machine& machine, const NamedGame& named, const Claim& claim,
             const std::vector<int>& bases, Markup markup, const Budget& budget);

}  // namespace vecgame
