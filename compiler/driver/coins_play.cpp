#include <algorithm>
#include <random>

#include <fmt/ranges.h>

#include "compiler/driver/coin_table.hpp"
#include "compiler/driver/numbers.hpp"
#include "compiler/driver/output.hpp"
#include "compiler/driver/prompt.hpp"
#include "runtime/coins/board.hpp"

namespace vecgame {
namespace {

using coins::Coins;

constexpr int default_width = 10;
constexpr int max_width = 200;

struct Preset {
  std::string game;
  CoinTable::Row row;
};

CoinTable::Row random_row(const Arguments& arguments) {
  CoinTable::Row row{
      {}, static_cast<int>(number_or(arguments, "--width", default_width, {1, max_width}))};
  const std::int64_t seed = number_or(arguments, "--seed", std::random_device()() % 1'000'000);
  print("A random board, from --seed {}.\n", seed);
  for (std::mt19937_64 random(seed); row.heads.empty();) {
    for (int coin = 1; coin <= row.width; ++coin) {
      if (random() % 2 == 0) row.heads.push_back(coin);
    }
  }
  return row;
}

class Match {
 public:
  Match(const CoinTable& table, Coins heads) : table_(table), heads_(std::move(heads)) {}

  void play(bool is_your_turn) {
    for (;; is_your_turn = !is_your_turn) {
      show();
      if (coins::legal_moves(table_.rule(), heads_, 1).moves.empty()) {
        return print("{}\n", is_your_turn ? "You have no move. The machine wins."
                                          : "The machine has no move. You win.");
      }
      const std::optional<Coins> turned = is_your_turn ? ask_for_move() : best_move();
      if (!turned) return;
      if (is_your_turn) {
        earlier_.push_back(heads_);
      } else {
        print("The machine turns {}.\n", table_.text(*turned));
      }
      heads_ = coins::after(heads_, *turned);
    }
  }

 private:
  bool is_lost() const { return coins::xor_of(heads_, table_.values()) == 0; }

  void show() const {
    print("\n");
    table_.print_row(heads_);
    if (heads_.empty()) return;
    print("\n");
    table_.print_ladder(heads_);
    print("\n");
    table_.print_xor_table(heads_);
  }

  Coins best_move() const {
    const auto list = is_lost() ? coins::legal_moves(table_.rule(), heads_, 1)
                                : coins::winning_moves(table_.rule(), heads_, table_.values(), 1);
    if (list.moves.empty())
      throw Error("the winning move is too costly to find on so wide a board");
    return list.moves[0];
  }

  Coins parse_move(const std::string& answer) const {
    Coins turned = table_.parse_row(answer).heads;
    if (turned.empty()) throw Error("name the coins to turn");
    if (!std::ranges::binary_search(heads_, turned.back()))
      throw Error("the rightmost coin must be a head");
    if (!table_.rule().allows(turned)) throw Error("this game does not allow that set");
    return turned;
  }

  // Null to quit.
  std::optional<Coins> ask_for_move() {
    while (true) {
      const std::string answer = ask("Your move (the coins to turn, hint, undo or quit):");
      if (answer == "quit") return std::nullopt;
      if (answer == "hint") {
        print("{}\n", is_lost() ? "Every move loses." : "Turn " + table_.text(best_move()) + ".");
      } else if (answer != "undo") {
        try {
          return parse_move(answer);
        } catch (const Error& error) {
          print("Not a move: {}.\n", error.what());
        }
      } else if (earlier_.empty()) {
        print("There is nothing to undo.\n");
      } else {
        heads_ = earlier_.back();
        earlier_.pop_back();
        show();
      }
    }
  }

  const CoinTable& table_;
  Coins heads_;
  std::vector<Coins> earlier_;  // before each of the person's moves
};

ExitStatus run(const Arguments& arguments) {
  const auto preset = arguments.choice<std::optional<Preset>>(
      "--preset", std::nullopt,
      {{"twin-ones", Preset{"ruler", {{1, 3}, 8}}},
       {"one-coin", Preset{"ruler", {{6}, 8}}},
       {"already-lost", Preset{"mock-turtles", {{1, 2, 3, 4}, 8}}}});
  const bool you_start = arguments.choice("--you", true, {{"first", true}, {"second", false}});
  if (preset && arguments.has("BOARD")) throw Error("give a board or --preset, not both");
  CoinTable table(arguments,
                  preset && !arguments.has("GAME") ? preset->game : arguments.text("GAME"));
  if (preset && table.rule() != coins::parse_rule(preset->game))
    throw Error("that preset is a board of " + preset->game);
  const CoinTable::Row row =
      preset ? preset->row
      : arguments.has("BOARD")
          ? table.parse_row(fmt::to_string(fmt::join(arguments.list("BOARD"), " ")))
          : random_row(arguments);
  if (row.width > max_width) throw Error(fmt::format("play takes at most {} coins", max_width));
  table.lay(row.width);
  Match(table, row.heads).play(you_start);
  return ExitStatus::done;
}

}  // namespace

Command coins_play_command() {
  return {"coins play",
          "Play against the machine",
          "coins play ruler HTTHTH",
          {coin_game_parameter,
           board_parameter,
           {"--preset", "twin-ones|one-coin|already-lost", "A ready-made board, with its game"},
           {"--width", "W", "The length of a random board (default: 10)"},
           {"--seed", "N", "Picks the random board"},
           {"--you", "first|second", "Your side (default: first)"},
           origin_option},
          run};
}

}  // namespace vecgame
