// Coin-turning games.

#include <algorithm>
#include <bit>

#include <vecgame/coins.hpp>

#include "interface/match/coin_board.hpp"
#include "interface/playground/asks.hpp"
#include "interface/playground/replay.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame::playground {
namespace {

CoinTable laid_table(const Exchange& exchange, int widest) {
  const coins::Rule rule = coins::parse_rule(exchange.text("rule"));
  return {rule, 1,
          coins::coin_values(rule, static_cast<int>(exchange.number("width", {1, widest})))};
}

std::string rule_in_words(const CoinTable& table) {
  std::string words;
  table.print_rule({.write = [&](std::string_view piece) { words += piece; }});
  return ascii::trimmed(words);
}

// Every board of the row has the same columns, so the table keeps its shape through a match.
void add_values(JsonObject& turn, const std::vector<coins::Value>& values,
                const coins::Coins& heads) {
  const int bits = static_cast<int>(std::bit_width(std::ranges::max(values) | 1));
  const auto row_of = [&](coins::Value value) {
    return JsonObject()
        .add("value", std::to_string(value))
        .add("digits", fmt::format("{:0{}b}", value, bits));
  };
  std::vector<std::string> ladder;
  for (std::size_t coin = 1; coin < values.size(); ++coin)
    ladder.push_back(std::to_string(values[coin]));
  std::vector<std::string> columns;
  for (int bit = bits - 1; bit >= 0; --bit)
    columns.push_back(std::to_string(coins::Value{1} << bit));
  std::vector<Json> rows;
  rows.reserve(heads.size());
  for (const int coin : heads) rows.push_back(row_of(values[coin]).add("coin", coin).value());
  turn.add("values", ladder)
      .add("columns", columns)
      .add("rows", rows)
      .add("xor", row_of(coins::xor_of(heads, values)).value());
}

}  // namespace

Status ask_coin_games(Exchange& exchange) {
  std::vector<Json> rules;
  for (const coins::NamedRule& rule : coins::named_rules())
    rules.push_back(JsonObject().add("name", rule.name).add("code", rule.code).value());
  std::vector<Json> presets;
  presets.reserve(coin_presets.size());
  for (const auto& [name, preset] : coin_presets) {
    presets.push_back(JsonObject()
                          .add("name", name)
                          .add("rule", preset->game)
                          .add("heads", preset->row.heads)
                          .add("width", preset->row.width)
                          .value());
  }
  exchange.give(JsonObject()
                    .add("rules", rules)
                    .add("presets", presets)
                    .add("widest", max_played_width)
                    .add("widestChecked", coins::max_audit_width));
  return Status::done;
}

Status ask_coin_play(Exchange& exchange) {
  const CoinTable table = laid_table(exchange, max_played_width);
  coins::Coins heads = exchange.numbers("heads", {1, std::ssize(table.values()) - 1});
  std::ranges::sort(heads);
  if (std::ranges::adjacent_find(heads) != heads.end()) throw Error("a head is named twice");
  Replay replay(exchange);
  CoinBoard board(replay.output(), table, heads, false);
  replay.run(board);

  std::vector<std::string> plies;
  coins::Coins turned;
  for (std::size_t i = 1; i < board.rows().size(); ++i) {
    turned = coins::after(board.rows()[i - 1], board.rows()[i]);  // the coins that differ
    plies.push_back(table.text(turned));
  }
  JsonObject turn = replay.turn(plies, false);
  turn.add("rule", rule_in_words(table))
      .add("heads", board.heads())
      .add("turned", turned)
      .add("hinted", replay.has_hint() && !board.is_lost() ? board.best_move() : coins::Coins{});
  add_values(turn, table.values(), board.heads());
  exchange.give(turn);
  return replay.status();
}

Status ask_coin_check(Exchange& exchange) {
  const CoinTable table = laid_table(exchange, coins::max_audit_width);
  return report_coin_audit(exchange.output(), coins::audit(table.rule(), table.values()));
}

}  // namespace vecgame::playground
