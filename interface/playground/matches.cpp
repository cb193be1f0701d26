
#include "interface/playground/matches.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <vector>

#include <vecgame/coins.hpp>

#include "interface/match/coin_board.hpp"
#include "interface/match/tuple_board.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame::playground {
namespace {

// A match, played again from its start at each request. The solver has no chance in it, so the
// person's moves name the whole of it.
class Replay {
 public:
  explicit Replay(const Exchange& exchange)
      : exchange_(exchange), you_start_(exchange.flag("youStart")), output_(exchange.output()) {
    output_.write = [this](std::string_view piece) { last_words_ = piece; };
  }

  Replay(const Replay&) = delete;

  // For the board.
  const Output& output() const { return output_; }

  // Plays up to the first answer that is no move, and then gives the hint if one is wanted.
  void run(Board& board) {
    Match match(output_, board, you_start_);
    for (const std::string& move : exchange_.texts("played")) {
      if (match.ending()) break;
      has_refusal_ = !match.play(move);
      if (has_refusal_) break;
      ++accepted_;
    }
    ending_ = match.ending();
    has_hint_ = exchange_.flag("hint") && !has_refusal_ && !ending_;
    if (has_hint_) board.hint();
  }

  bool has_ended() const { return ending_.has_value(); }
  bool has_hint() const { return has_hint_; }
  bool is_yours(std::size_t ply) const { return (ply % 2 == 0) == you_start_; }

  // The members that every kind of match has. `plies` has the words for each.
  JsonObject turn(const std::vector<std::string>& plies, bool misere) const {
    std::vector<Json> told;
    told.reserve(plies.size());
    for (const std::string& text : plies)
      told.push_back(JsonObject().add("isYours", is_yours(told.size())).add("text", text).value());
    const bool you_are_stuck = is_yours(plies.size());
    return JsonObject()
        .add("plies", told)
        .add("accepted", accepted_)
        .add("ending", !ending_ ? Json()
                                : Json(ending_ == Status::undecided ? "undecided"
                                       : you_are_stuck == misere    ? "won"
                                                                    : "lost"))
        .add("message", has_refusal_ || has_hint_ || ending_ ? ascii::trimmed(last_words_) : "");
  }

  Status status() const { return ending_.value_or(Status::done); }

 private:
  const Exchange& exchange_;
  bool you_start_;
  Output output_;
  std::string last_words_;  // of the board: a refusal, a hint and an ending each come last
  std::size_t accepted_ = 0;
  bool has_refusal_ = false;
  bool has_hint_ = false;
  std::optional<Status> ending_;
};

// A match of a vector addition game.

void add_position(JsonObject& turn, const Game& game, const Position& position) {
  const StateNames::Entry* state = states_of(game).find(position);
  const Position values = state != nullptr ? states_of(game).registers_at(position) : position;
  std::vector<Json> registers;
  registers.reserve(values.size());
  for (std::size_t i = 0; i < values.size(); ++i)
    registers.push_back(
        JsonObject()
            .add("name", state != nullptr ? register_name(game, i) : game.coordinates()[i])
            .add("value", std::to_string(values[i]))
            .value());
  turn.add("position", position_text(game, position))
      .add("state", state != nullptr ? Json(state->text()) : Json())
      .add("registers", registers);
}

std::vector<Json> moves_on(const TupleBoard& board) {
  const Game& game = board.game();
  std::vector<Json> moves;
  moves.reserve(board.turns().size());
  for (const auto& [plies, result] : board.turns()) {
    moves.push_back(JsonObject()
                        .add("label", label_at(game, board.positions().back(), plies[0]))
                        .add("tuple", change_text(game, plies[0]))
                        .add("leadsTo", position_text(game, result))
                        .value());
  }
  return moves;
}

// Coin-turning games.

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

Status ask_play(Exchange& exchange) {
  const Game game = exchange.load();
  // A saved match names each move by its number among the legal tuples.
  const PlayRequest request{game, exchange.starts(game), exchange.options(), true};
  Replay replay(exchange);
  TupleBoard board(replay.output(), request);
  replay.run(board);

  std::vector<std::string> plies;
  plies.reserve(board.played().size());
  for (const Move move : board.played())
    plies.push_back(move_text_at(board.game(), board.positions()[plies.size()], move));
  JsonObject turn = replay.turn(plies, request.options.misere);
  add_position(turn, game, board.positions().back());
  turn.add("moves", replay.has_ended() ? std::vector<Json>{} : moves_on(board))
      .add("hinted", board.hinted() > 0 ? Json(board.hinted()) : Json());
  exchange.give(turn);
  return replay.status();
}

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
