#include "interface/cli/command.hpp"

#include <algorithm>
#include <sstream>

#include <CLI/CLI.hpp>
#include <version.hpp>

#include "interface/cli/destination.hpp"
#include "interface/cli/manual.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/cli/watchdog.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {
namespace {

void declare(CLI::App& app, const Parameter& parameter) {
  if (parameter.is_flag()) {
    app.add_flag(parameter.name, parameter.help)->disable_flag_override();
    return;
  }
  CLI::Option* option = app.add_option(parameter.name)->description(parameter.help);
  option->type_name(parameter.value);
  if (parameter.is_list) option->expected(0, -1)->allow_extra_args();
}

// CLI11 takes all that follows a short option for its value, so -o=x would name the file "=x".
void drop_equals_signs(std::vector<std::string>& words) {
  for (std::string& word : words) {
    if (word == "--") return;
    if (word.starts_with("-o=")) word.replace(0, 2, "--output");
  }
}

Status run_command(const Command& command, const Arguments& arguments) {
  read_threads(arguments);  // so that it is checked, and draws no warning where one thread works
  const Watchdog watchdog(read_limits(arguments), arguments.has("--memory"));
  check_destinations(command.parameters, arguments);
  const Status status = command.run(arguments);
  for (const std::string& name : arguments.unread()) warn(name + " has no effect here");
  flush_output();
  return status;
}

}  // namespace

void Arguments::add(const Parameter& parameter, std::vector<std::string> words) {
  given_[parameter.key()] = {std::move(words), parameter.is_flag()};
}

bool Arguments::has(const std::string& name) const {
  const auto found = given_.find(name);
  if (found == given_.end()) return false;
  if (found->second.is_flag) found->second.is_read = true;
  return true;
}

std::vector<std::string> Arguments::list(const std::string& name) const {
  if (!has(name)) return {};
  given_.at(name).is_read = true;
  return given_.at(name).words;
}

const std::string& Arguments::text(const std::string& name) const {
  if (!has(name)) throw Error(name + " is required; see --help");
  given_.at(name).is_read = true;
  return given_.at(name).words.back();
}

std::vector<std::string> Arguments::unread() const {
  std::vector<std::string> names;
  for (const auto& [name, given] : given_) {
    if (!given.is_read) names.push_back(name);
  }
  return names;
}

Status dispatch(const std::vector<Command>& commands, std::vector<std::string> words) {
  CLI::App root(std::string(purpose) + ".", "vecgame");
  root.set_version_flag("--version", "vecgame " VECGAME_VERSION);
  root.require_subcommand(1);
  root.footer("Exit status: 0 done, or the claim holds; 1 it fails; 2 bad input; 3 undecided.");
  std::map<std::string, CLI::App*> apps;
  std::vector<std::string> names;
  for (const Command& command : commands) {
    CLI::App* parent = command.parent().empty() ? &root : apps[command.parent()];
    CLI::App* app = parent->add_subcommand(command.word(), command.summary);
    app->footer("Example:\n  vecgame " + command.example);
    app->require_subcommand(command.run == nullptr ? 1 : 0);
    for (const Parameter& parameter : command.parameters) declare(*app, parameter);
    apps[command.name] = app;
    names.push_back(command.name);
  }
  if (!words.empty() && !words[0].starts_with('-') && !apps.contains(words[0])) {
    throw Error(fmt::format("there is no command '{}'{}", words[0], did_you_mean(words[0], names)));
  }

  drop_equals_signs(words);
  std::ranges::reverse(words);  // as CLI11 wants them
  try {
    root.parse(words);
  } catch (const CLI::Success& request) {
    std::ostringstream help;
    root.exit(request, help);
    show(help.str());
    flush_output();
    return Status::done;
  } catch (const CLI::ParseError& error) {
    throw Error(fmt::format("{}; see --help", error.what()));
  }
  const Command& chosen = *std::ranges::find_if(commands, [&](const Command& command) {
    return command.run != nullptr && apps[command.name]->parsed();
  });
  Arguments arguments;
  for (const Parameter& parameter : chosen.parameters) {
    const CLI::Option* option = apps[chosen.name]->get_option(parameter.key());
    if (option->count() > 0) arguments.add(parameter, option->results());
  }
  return run_command(chosen, arguments);
}

}  // namespace vecgame
