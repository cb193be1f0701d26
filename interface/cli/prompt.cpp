#include "interface/cli/prompt.hpp"

#include <csignal>
#include <iostream>

#include <unistd.h>

#include "interface/cli/terminal.hpp"
#include "interface/cli/watchdog.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame {

Status play_match(const Output& output, Board& board, bool you_start) {
  Match match(output, board, you_start);
  while (!match.ending()) {
    std::signal(SIGINT, SIG_DFL);  // at a prompt, Ctrl-C means leave
    allow_overtime();
    show(match.question() + " ");
    flush_output();
    std::string answer;
    const bool has_ended = !std::getline(std::cin, answer);
    if (has_ended) answer = "quit";
    // As a terminal would echo it.
    if (has_ended || isatty(STDIN_FILENO) == 0) show(ascii::trimmed(answer) + "\n");
    match.answer(answer);
  }
  return *match.ending();
}

}  // namespace vecgame
