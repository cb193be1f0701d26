#include <random>

#include <fmt/ranges.h>
#include <vecgame/coins.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/game_output.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/prompt.hpp"
#include "interface/match/coin_board.hpp"

namespace vecgame {
namespace {

constexpr int default_width = 10;

int read_origin(const Arguments& arguments) {
  return arguments.choice("--origin", 1, {{"0", 0}, {"1", 1}});
}

coins::Rule read_rule(const Arguments& arguments) {
  return coins::parse_rule(arguments.text("GAME"));
}

// The table may end early.
CoinTable find_coins(const Arguments& arguments, const coins::Rule& rule, std::int64_t width,
                     const Limits& limits) {
  const int origin = read_origin(arguments);
  auto [values, obstacle] = coins::find_values(rule, static_cast<int>(width), limits);
  return {rule, origin, std::move(values), std::move(obstacle)};
}

CoinTable lay_coins(const Arguments& arguments, const coins::Rule& rule, std::int64_t width) {
  CoinTable table = find_coins(arguments, rule, width, read_limits(arguments));
  if (const std::optional<Obstacle> obstacle = table.obstacle())
    throw OutOfReach(obstacle->text, obstacle->limit);
  return table;
}

coins::Row read_board(const Arguments& arguments) {
  return coins::parse_row(fmt::to_string(fmt::join(arguments.list("BOARD"), " ")),
                          read_origin(arguments));
}

coins::Row read_random_row(const Arguments& arguments) {
  const auto width =
      static_cast<int>(number_or(arguments, "--width", default_width, {1, max_played_width}));
  const std::int64_t seed = number_or(arguments, "--seed", std::random_device()() % 1'000'000);
  show(fmt::format("A random board, from --seed {}.\n", seed));
  return random_row(width, seed);
}

Status run_coin_values(const Arguments& arguments) {
  const coins::Rule rule = read_rule(arguments);
  const int origin = read_origin(arguments);
  const auto last = number_or(arguments, "--upto", 16, {origin, coins::max_coin - 1 + origin});
  return report_coin_values(terminal(arguments), find_coins(arguments, rule, last + 1 - origin,
                                                            read_stoppable_limits(arguments)));
}

Status run_coin_solve(const Arguments& arguments) {
  const coins::Rule rule = read_rule(arguments);
  if (!arguments.has("BOARD")) throw Error("BOARD is required, such as 3 5 8 or HTTH");
  const coins::Coins heads = read_board(arguments).heads;
  const CoinTable table = find_coins(arguments, rule, heads.empty() ? 0 : heads.back(),
                                     read_stoppable_limits(arguments));
  if (table.obstacle()) return report_undecided_board(terminal(arguments), table, heads);
  report_coin_board(terminal(arguments), table, heads,
                    coins::winning_moves(rule, heads, table.values(), most_winning_turns));
  return Status::done;
}

Status run_coin_play(const Arguments& arguments) {
  const std::optional<CoinPreset> preset = arguments.choice("--preset", {}, coin_presets);
  const bool you_start = read_you_start(arguments);
  if (preset && arguments.has("BOARD")) throw Error("give a board or --preset, not both");
  const coins::Rule rule =
      preset && !arguments.has("GAME") ? coins::parse_rule(preset->game) : read_rule(arguments);
  if (preset && rule != coins::parse_rule(preset->game))
    throw Error("that preset is a board of " + preset->game);
  const coins::Row row = preset                   ? preset->row
                         : arguments.has("BOARD") ? read_board(arguments)
                                                  : read_random_row(arguments);
  if (row.width > max_played_width)
    throw Error(fmt::format("play takes at most {} coins", max_played_width));
  const CoinTable table = lay_coins(arguments, rule, row.width);
  const Output output = terminal(arguments);
  table.print_rule(output);
  CoinBoard board(output, table, row.heads, !arguments.has("--hide-xor"));
  return play_match(output, board, you_start);
}

Status run_coin_check(const Arguments& arguments) {
  const coins::Rule rule = read_rule(arguments);
  const auto width = number_or(arguments, "--width", default_width, {1, coins::max_audit_width});
  return report_coin_audit(terminal(arguments),
                           coins::audit(rule, lay_coins(arguments, rule, width).values()));
}

Status run_coin_tuples(const Arguments& arguments) {
  const GameOutput output(arguments);
  const coins::Rule rule = read_rule(arguments);
  const auto width = parse_number(arguments.text("--width"), "--width", {1, max_coordinates / 2});
  output.write(coins::as_tuples(rule, static_cast<int>(width), read_origin(arguments)));
  return Status::done;
}

}  // namespace

std::vector<Command> coins_commands() {
  const Parameter board_parameter{"BOARD", "", "The heads, as 3 5 8 or as HTTH", true};
  const Parameters common{{"GAME", "", "A name such as ruler, or a code such as 1-3C(5)"},
                          {"--origin", "0|1", "The number of the first coin (default: 1)"}};
  return {
      {"coins", "Coin-turning games", "coins values ruler"},
      {"coins values", "Chart the nim-value of each coin", "coins values mock-turtles --upto 20",
       common + Parameters{{"--upto", "W", "The last coin (default: 16)"}, json_flag},
       run_coin_values},
      {"coins solve", "Find who wins a board, and how", "coins solve turning-turtles 3 5 8",
       common + Parameters{board_parameter, json_flag}, run_coin_solve},
      {"coins play", "Play against the solver", "coins play ruler HTTHTH",
       common +
           Parameters{
               board_parameter,
               {"--preset", "twin-ones|one-coin|already-lost", "A ready-made board, with its game"},
               {"--width", "W", "The length of a random board (default: 10)"},
               {"--seed", "N", "Picks the random board"},
               {"--hide-xor", "", "Show only the coins, without their values or the XOR table"},
               side_option},
       run_coin_play},
      {"coins check", "Check the XOR theory on every board of a width",
       "coins check ruler --width 10",
       common + Parameters{{"--width", "W", "How many coins (default: 10)"}, json_flag},
       run_coin_check},
      {"coins tuples", "Write the game as a vector addition game", "coins tuples ruler --width 4",
       common + Parameters{{"--width", "W", "How many coins"}, game_output_option, format_option},
       run_coin_tuples},
  };
}

}  // namespace vecgame
