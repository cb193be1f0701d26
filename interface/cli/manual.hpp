// The man page, and completion for shells. All are made from the table of subcommands.
#pragma once

#include <string>
#include <vector>

#include "interface/cli/command.hpp"

namespace vecgame {

inline constexpr const char* purpose = "Compile, solve and prove vector addition games";

// The commands must list all their parameters, the common ones too.
std::string man_page(const std::vector<Command>& commands);
std::string bash_completion(const std::vector<Command>& commands);
std::string zsh_completion(const std::vector<Command>& commands);

}  // namespace vecgame
