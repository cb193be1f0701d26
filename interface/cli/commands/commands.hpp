// Each subcommand is defined in the file of its name.
#pragma once

#include <vector>

#include "interface/cli/command.hpp"
#include "interface/cli/options.hpp"

namespace vecgame {

Command synthesize_command();
Command compile_command();
Command run_command();
Command solve_command();
Command verify_command();
Command prove_command();
Command check_command();
Command solution_command();
Command explain_command();
Command repair_command();
Command play_command();
Command graph_command();
Command plot_command();
Command table_command();
Command shrink_command();
Command grundy_command();
Command period_command();
Command fractran_command();
std::vector<Command> coins_commands();
Command help_command();

// In the order of the help, and each with the options that all share.
inline std::vector<Command> all_commands() {
  std::vector<Command> commands{synthesize_command(), compile_command(),  run_command(),
                                solve_command(),      verify_command(),   prove_command(),
                                check_command(),      solution_command(), explain_command(),
                                repair_command(),     play_command(),     graph_command(),
                                plot_command(),       table_command(),    shrink_command(),
                                grundy_command(),     period_command(),   fractran_command()};
  for (Command& command : coins_commands()) commands.push_back(std::move(command));
  commands.push_back(help_command());
  for (Command& command : commands) {
    if (command.run != nullptr) command.parameters = command.parameters + common_options;
  }
  return commands;
}

}  // namespace vecgame
