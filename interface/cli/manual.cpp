#include "interface/cli/manual.hpp"

#include <algorithm>

#include <fmt/ranges.h>
#include <version.hpp>

#include "interface/cli/options.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

bool is_option(const Parameter& parameter) {
  return parameter.name.starts_with('-');
}

// The words that the option takes, with spaces between. Empty if its value is free.
std::string words_of(const Parameter& option) {
  return option.value.find('|') == std::string::npos ? ""
                                                     : ascii::replaced(option.value, {{"|", " "}});
}

// The subcommands right under `parent`, which is empty for vecgame itself.
std::vector<const Command*> children_of(const std::vector<Command>& commands,
                                        const std::string& parent) {
  std::vector<const Command*> children;
  for (const Command& command : commands) {
    if (command.parent() == parent) children.push_back(&command);
  }
  return children;
}

std::string roff(std::string_view text) {
  return ascii::replaced(text, {{"\\", "\\e"}, {"-", "\\-"}, {"'", "\\(aq"}, {"^", "\\(ha"}});
}

std::string man_entry(const Parameter& parameter) {
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n\\&{}\n",
                     roff(ascii::replaced(parameter.name, {{",", ", "}})), roff(parameter.value),
                     roff(parameter.help));
}

std::string bash_case(const std::vector<Command>& commands, const Command& command) {
  std::string text = fmt::format("    '{}')\n      case $previous in\n", command.name);
  std::string options = "--help";
  for (const Parameter& option : command.parameters) {
    if (!is_option(option)) continue;
    options += " " + option.key();
    if (option.is_flag()) continue;
    // A file is left to the shell, which offers one when nothing else is offered.
    const char* files = option.access == Access::none ? "; compopt +o default 2> /dev/null" : "";
    text += fmt::format("        {}) words='{}'{} ;;\n",
                        ascii::replaced(option.name, {{",", " | "}}), words_of(option), files);
  }
  std::string children;
  for (const Command* child : children_of(commands, command.name)) children += child->word() + " ";
  return text + fmt::format(
                    "        *) [[ $current == -* ]] && words='{}' || words='{}' ;;\n"
                    "      esac ;;\n",
                    options, children);
}

// Inside single quotes, and inside the brackets of a specification for `_arguments`.
std::string zsh_text(std::string_view text) {
  return ascii::replaced(text, {{"'", "'\\''"}, {"[", "\\["}, {"]", "\\]"}, {":", "\\:"}});
}

std::string zsh_function(const std::string& name) {
  return "_vecgame" + (name.empty() ? "" : "_" + ascii::replaced(name, {{" ", "_"}}));
}

std::string zsh_group(const std::vector<Command>& commands, const std::string& name) {
  std::string entries;
  for (const Command* child : children_of(commands, name))
    entries += fmt::format("    '{}:{}'\n", child->word(), zsh_text(child->summary));
  return fmt::format(R"({0}() {{
  local -a subcommands=(
{1}  )
  if (( CURRENT == 2 )); then
    _describe subcommand subcommands
  elif (( $+functions[{0}_$words[2]] )); then
    shift words
    (( CURRENT-- ))
    {0}_$words[1]
  fi
}}

)",
                     zsh_function(name), entries);
}

std::string zsh_leaf(const Command& command) {
  std::string text = zsh_function(command.name) + "() {\n  _arguments '--help[Show the options]'";
  for (const Parameter& parameter : command.parameters) {
    const std::string words = words_of(parameter);
    const std::string action = parameter.access != Access::none ? "_files"
                               : words.empty()                  ? " "
                                                                : "(" + words + ")";
    if (!is_option(parameter)) {
      text +=
          fmt::format(" \\\n    '{}:{}:{}'", parameter.is_list ? "*" : "", parameter.name, action);
      continue;
    }
    const bool has_two_names = parameter.name != parameter.key();
    text += fmt::format(" \\\n    {}'[{}]{}'",
                        has_two_names ? "{" + parameter.name + "}" : parameter.name,
                        zsh_text(parameter.help),
                        parameter.is_flag() ? "" : ":" + zsh_text(parameter.value) + ":" + action);
  }
  return text + "\n}\n\n";
}

}  // namespace

std::string man_page(const std::vector<Command>& commands) {
  std::string page = fmt::format(R"(.TH VECGAME 1 "" "vecgame {}"
.nh
.ad l
.SH NAME
vecgame \- {}
.SH SYNOPSIS
.B vecgame
.I SUBCOMMAND
[\fIOPTIONS\fR] [\fIFILE\fR]
.SH DESCRIPTION
A game is a set of tuples of integers.
From (n, 0, ..., 0) two players take turns adding a tuple, and whoever must write a negative number loses.
vecgame compiles programs to such games, finds who wins, and proves claims about that.
.SH SUBCOMMANDS
)",
                                 VECGAME_VERSION, ascii::lower_case(purpose));
  for (const Command& command : commands) {
    page += fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
    for (const Parameter& parameter : command.parameters) {
      if (std::ranges::count(common_options, parameter.name, &Parameter::name) == 0)
        page += man_entry(parameter);
    }
    page += fmt::format(".PP\nExample: \\fBvecgame {}\\fR\n", roff(command.example));
  }
  page += ".SH OPTIONS OF EVERY SUBCOMMAND\n";
  for (const Parameter& option : common_options) page += man_entry(option);
  return page + R"(.SH EXIT STATUS
.TP
0
Done, or the claim holds.
.TP
1
The claim fails, or a certificate is invalid.
.TP
2
Bad input, or output that could not be written.
.TP
3
Undecided within the limits.
.SH SEE ALSO
The manual is installed in
.IR share/doc/vecgame ,
and the examples in
.IR share/vecgame/programs .
)";
}

std::string bash_completion(const std::vector<Command>& commands) {
  std::vector<std::string> groups;
  std::string cases;
  for (const Command& command : commands) {
    if (command.run == nullptr) groups.push_back(command.name);
    cases += bash_case(commands, command);
  }
  std::string first_words;
  for (const Command* command : children_of(commands, "")) first_words += command->name + " ";
  return fmt::format(R"(_vecgame() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} name= words=
  ((COMP_CWORD < 2)) || name=${{COMP_WORDS[1]}}
  case $name in
    {}) ((COMP_CWORD < 3)) || name+=" ${{COMP_WORDS[2]}}" ;;
  esac
  case $name in
    '') words='{}--help --version' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}

complete -o default -F _vecgame vecgame
)",
                     fmt::join(groups, " | "), first_words, cases);
}

std::string zsh_completion(const std::vector<Command>& commands) {
  std::string script = "#compdef vecgame\n\n";
  for (const Command& command : commands)
    script += command.run == nullptr ? zsh_group(commands, command.name) : zsh_leaf(command);
  return script + zsh_group(commands, "") + "_vecgame \"$@\"\n";
}

}  // namespace vecgame
