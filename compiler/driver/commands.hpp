// Each subcommand is defined in the file of its name.
#pragma once

#include <vector>

#include "compiler/driver/command.hpp"

namespace vecgame {

Command compile_command();
Command run_command();
Command solve_command();
Command verify_command();
Command prove_command();
Command check_command();
Command explain_command();
Command play_command();
Command graph_command();
Command plot_command();
Command table_command();
Command shrink_command();
Command grundy_command();
Command fractran_command();
std::vector<Command> coins_commands();

}  // namespace vecgame
