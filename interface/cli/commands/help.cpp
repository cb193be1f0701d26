#include "interface/cli/commands/commands.hpp"
#include "interface/cli/manual.hpp"
#include "interface/cli/terminal.hpp"

namespace vecgame {
namespace {

Status run_help(const Arguments& arguments) {
  if (!arguments.has("--format")) {
    std::vector<std::string> words = arguments.list("SUBCOMMAND");
    words.emplace_back("--help");
    return dispatch(all_commands(), std::move(words));
  }
  const auto write = choose<std::string (*)(const std::vector<Command>&)>(
      "--format", arguments.text("--format"),
      {{"man", man_page}, {"bash", bash_completion}, {"zsh", zsh_completion}});
  show(write(all_commands()));
  return Status::done;
}

}  // namespace

Command help_command() {
  return {"help",
          "Show the options of a subcommand, or write the man page or a shell's completion",
          "help verify",
          {{"SUBCOMMAND", "", "Such as verify, or coins play", true},
           {"--format", "man|bash|zsh", "Write the man page, or the completion for that shell"}},
          run_help};
}

}  // namespace vecgame
