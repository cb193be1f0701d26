#include "compiler/driver/prompt.hpp"

#include <csignal>
#include <iostream>

#include <absl/strings/ascii.h>
#include <unistd.h>

#include "compiler/driver/output.hpp"

namespace vecgame {

std::string ask(std::string_view question) {
  std::signal(SIGINT, SIG_DFL);  // at a prompt, Ctrl-C means leave
  print("{} ", question);
  flush_output();
  std::string answer;
  const bool has_ended = !std::getline(std::cin, answer);
  if (has_ended) answer = "quit";
  absl::StripAsciiWhitespace(&answer);
  if (has_ended || isatty(STDIN_FILENO) == 0) print("{}\n", answer);  // as a terminal would echo it
  absl::AsciiStrToLower(&answer);
  for (const char* word : {"hint", "undo", "quit"}) {
    if (answer.size() == 1 && answer[0] == word[0]) return word;
  }
  return answer;
}

}  // namespace vecgame
