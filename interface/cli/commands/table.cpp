#include "compiler/encode/table.hpp"

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/game_output.hpp"
#include "interface/cli/numbers.hpp"
#include "interface/cli/options.hpp"

namespace vecgame {
namespace {

Status run_table(const Arguments& arguments) {
  const Claim claim(arguments.text("--expect"), {}, "--expect");
  const std::int64_t last = parse_number(arguments.text("--upto"), "--upto", {1, max_tuples / 2});
  GameOutput(arguments).write(table_game(claim, last, Budget(read_limits(arguments))));
  return Status::done;
}

}  // namespace

Command table_command() {
  return {"table",
          "Write a game with k = 2 that meets any claim up to N",
          "table --expect 'is_prime(n)' --upto 100 -o primes.tuples",
          {{"--expect", "EXPR", "The inputs that the first player should win"},
           {"--upto", "N", "The last input"},
           game_output_option,
           format_option},
          run_table};
}

}  // namespace vecgame
