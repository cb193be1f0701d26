#include <fmt/ranges.h>

#include "compiler/driver/coin_table.hpp"
#include "compiler/driver/game_output.hpp"
#include "compiler/driver/json.hpp"
#include "compiler/driver/numbers.hpp"
#include "runtime/coins/audit.hpp"
#include "runtime/coins/board.hpp"

namespace vecgame {
namespace {

constexpr std::size_t most_listed_moves = 100'000;
constexpr std::size_t most_printed_moves = 20;

ExitStatus run_values(const Arguments& arguments) {
  CoinTable table(arguments, arguments.text("GAME"));
  const auto last =
      number_or(arguments, "--upto", 16, {table.origin(), coins::max_coin - 1 + table.origin()});
  table.lay(static_cast<int>(last) + 1 - table.origin());
  if (arguments.has("--json")) {
    print_json({{"values", std::vector(table.values().begin() + 1, table.values().end())}});
  } else {
    table.print_ladder({});
  }
  return ExitStatus::done;
}

ExitStatus run_solve(const Arguments& arguments) {
  CoinTable table(arguments, arguments.text("GAME"));
  if (!arguments.has("BOARD")) throw Error("BOARD is required, such as 3 5 8 or HTTH");
  const coins::Coins heads =
      table.parse_row(fmt::to_string(fmt::join(arguments.list("BOARD"), " "))).heads;
  table.lay(heads.empty() ? 0 : heads.back());
  const coins::Value sum = coins::xor_of(heads, table.values());
  const auto [moves, is_complete] =
      coins::winning_moves(table.rule(), heads, table.values(), most_listed_moves);
  if (arguments.has("--json")) {
    Json object{{"xor", sum}, {"winning_moves", Json::array()}, {"complete", is_complete}};
    for (const coins::Coins& turned : moves) object["winning_moves"].push_back(table.shown(turned));
    print_json(object);
    return ExitStatus::done;
  }
  table.print_xor_table(heads);
  if (sum == 0) {
    print("The XOR is 0, so the player to move loses.\n");
    return ExitStatus::done;
  }
  print("The XOR is not 0, so the player to move wins, in {}{} way{}:\n",
        is_complete ? "" : "at least ", moves.size(), moves.size() == 1 ? "" : "s");
  for (std::size_t i = 0; i < std::min(moves.size(), most_printed_moves); ++i)
    print("  turn {}\n", table.text(moves[i]));
  if (moves.size() > most_printed_moves) print("  and more, which --json lists\n");
  return ExitStatus::done;
}

ExitStatus run_check(const Arguments& arguments) {
  CoinTable table(arguments, arguments.text("GAME"));
  table.lay(static_cast<int>(number_or(arguments, "--width", 10, {1, coins::max_audit_width})));
  const coins::Audit audit = coins::audit(table.rule(), table.values());
  if (arguments.has("--json")) {
    print_json({{"boards", audit.boards},
                {"winning_boards", audit.winning_boards},
                {"moves", audit.moves},
                {"mismatches", audit.mismatches()}});
  } else {
    print("{} boards, {} of them winning, with {} moves\n", audit.boards, audit.winning_boards,
          audit.moves);
    print("boards whose minimax value is not the XOR of their heads: {}\n", audit.wrong_boards);
    print("moves that do not lower the board's binary number: {}\n", audit.rising_moves);
    if (audit.has_closed_form)
      print("values that differ from the closed form: {}\n", audit.wrong_values);
  }
  return audit.mismatches() == 0 ? ExitStatus::done : ExitStatus::claim_fails;
}

ExitStatus run_tuples(const Arguments& arguments) {
  const CoinTable table(arguments, arguments.text("GAME"));
  const auto width = parse_number(arguments.text("--width"), "--width", {1, max_coordinates / 2});
  GameOutput(arguments).write(
      coins::as_tuples(table.rule(), static_cast<int>(width), table.origin()));
  return ExitStatus::done;
}

}  // namespace

std::vector<Command> coins_commands() {
  const Parameters common{coin_game_parameter, origin_option};
  return {
      {"coins", "Coin-turning games", "coins values ruler"},
      {"coins values", "Chart the nim-value of each coin", "coins values mock-turtles --upto 20",
       common + Parameters{{"--upto", "W", "The last coin (default: 16)"}, json_flag}, run_values},
      {"coins solve", "Find who wins a board, and how", "coins solve turning-turtles 3 5 8",
       common + Parameters{board_parameter, json_flag}, run_solve},
      coins_play_command(),
      {"coins check", "Check the XOR theory on every board of a width",
       "coins check ruler --width 10",
       common + Parameters{{"--width", "W", "How many coins (default: 10)"}, json_flag}, run_check},
      {"coins tuples", "Write the game as a vector addition game", "coins tuples ruler --width 4",
       common + Parameters{{"--width", "W", "How many coins"}, game_output_option, format_option},
       run_tuples},
  };
}

}  // namespace vecgame
