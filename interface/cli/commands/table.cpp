#include "interface/cli/commands/commands.hpp"
#include "interface/cli/game_output.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"

namespace vecgame {
namespace {

Status run_table(const Arguments& arguments) {
  TableRequest request{read_expect(arguments)};
  if (!request.expect.claim && !request.expect.list)
    throw Error("--expect or --expect-list is required; see --help");
  if (!request.expect.list || arguments.has("--upto"))
    request.last = parse_number(arguments.text("--upto"), "--upto", {1, max_tuples / 2});
  request.options = read_options(arguments);
  GameOutput(arguments).write(table(request));
  return Status::done;
}

}  // namespace

Command table_command() {
  return {"table",
          "Write a game with k = 2 that meets any claim up to N",
          "table --expect 'is_prime(n)' --upto 100 -o primes.tuples",
          {{"--expect", "EXPR", "The inputs that the first player should win"},
           expect_list_option,
           {"--upto", "N", "The last input (default for a list: its greatest)"},
           game_output_option,
           format_option},
          run_table};
}

}  // namespace vecgame
