
#include "interface/playground/matches.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <string>
#include <vector>

#include <fmt/ranges.h>
#include <vecgame/coins.hpp>

#include "interface/match/choice_board.hpp"
#include "interface/match/coin_board.hpp"
#include "interface/match/tuple_board.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame::playground {
namespace {

// A longer stretch of forced moves is played a piece at a time.
constexpr int most_forced_moves = 2000;

// A match, played again from its start at each request. The solver has no chance in it, so the
// person's moves name the whole of it.
class Replay {
 public:
  explicit Replay(const Exchange& exchange) : exchange_(exchange), output_(exchange.output()) {
    output_.write = [this](std::string_view piece) { last_words_ = piece; };
  }

  Replay(const Replay&) = delete;

  // For the board.
  const Output& output() const { return output_; }

  // Plays up to the first answer that is no move, and then gives the hint if one is wanted.
  void run(Board& board) {
    Match match(output_, board, exchange_.flag("youStart"));
    play_forced_moves(match, board);
    for (const std::string& move : exchange_.texts("played")) {
      if (match.ending()) break;
      has_refusal_ = !match.play(move);
      if (has_refusal_) break;
      ++accepted_;
      play_forced_moves(match, board);
    }
    ending_ = match.ending();
    has_hint_ = exchange_.flag("hint") && !has_refusal_ && !ending_;
    if (has_hint_) board.hint();
  }

  bool has_ended() const { return ending_.has_value(); }
  bool has_hint() const { return has_hint_; }
  std::string last_words() const { return ascii::trimmed(last_words_); }

  // The members that every kind of match has.
  JsonObject turn(const Review& review) const {
    std::vector<Json> told;
    told.reserve(review.moves.size());
    for (const auto& [is_yours, text] : review.moves) {
      told.push_back(JsonObject()
                         .add("isYours", is_yours)
                         .add("isForced", forced_.contains(told.size()))
                         .add("isSlip", review.slip == told.size())
                         .add("text", text)
                         .value());
    }
    const bool has_words = has_refusal_ || has_hint_ || ending_;
    return JsonObject()
        .add("history", told)
        .add("accepted", accepted_)
        .add("ending", !ending_ ? Json()
                                : Json(review.result == Outcome::win    ? "won"
                                       : review.result == Outcome::loss ? "lost"
                                       : review.result == Outcome::draw ? "drawn"
                                                                        : "undecided"))
        .add("message", ascii::trimmed(has_words         ? last_words_
                                       : review.is_drawn ? draw_remark
                                                         : ""));
  }

  Status status() const { return ending_.value_or(Status::done); }

 private:
  void play_forced_moves(Match& match, const Board& board) {
    if (!exchange_.flag("playsForced")) return;
    for (int count = 0; count < most_forced_moves && !match.ending(); ++count) {
      const std::optional<std::string> move = board.forced_move();
      if (!move) return;
      forced_.insert(board.review().moves.size());
      match.play(*move);
    }
  }

  const Exchange& exchange_;
  Output output_;
  std::string last_words_;  // of the board: a refusal, a hint and an ending each come last
  std::size_t accepted_ = 0;
  std::set<std::size_t> forced_;  // among the moves
  bool has_refusal_ = false;
  bool has_hint_ = false;
  std::optional<Status> ending_;
};

Json reading(std::string_view name, auto value) {
  return JsonObject().add("name", name).add("value", std::to_string(value)).value();
}

// A match of a vector addition game, or of a state program.

// In a state, these are the registers. Otherwise they are all the coordinates.
Position numbers_at(const TupleBoard& board, const Position& position) {
  const StateNames& states = states_of(board.game());
  const bool has_state = board.is_by_rules() || states.find(position) != nullptr;
  return has_state ? states.registers_at(position) : position;
}

JsonObject view_of(const TupleBoard& board, bool lists_moves) {
  const Game& game = board.game();
  const bool by_rules = board.is_by_rules();
  const StateNames::Entry* state = states_of(game).find(board.position());
  std::vector<Json> readings;
  for (const std::int64_t value : numbers_at(board, board.position())) {
    const std::size_t i = readings.size();
    readings.push_back(reading(
        by_rules || state != nullptr ? register_name(game, i) : game.coordinates()[i], value));
  }
  std::vector<Json> moves;
  for (const Turn& turn : lists_moves ? std::span(board.turns()) : std::span<const Turn>()) {
    const Move move = turn.plies[0];
    moves.push_back(
        JsonObject()
            .add("answer", std::to_string(moves.size() + 1))
            .add("label", by_rules ? board.text_of(turn) : label_at(game, board.position(), move))
            .add("tuple", by_rules ? "" : change_text(game, move))
            .add("leadsTo", board.text_of(turn.result))
            .add("target", fmt::to_string(fmt::join(numbers_at(board, turn.result), ",")))
            .add("isCheat", !by_rules && is_out_of_place(game, board.position(), move))
            .value());
  }
  const bool is_over = state != nullptr && state->role == StateNames::Role::over;
  return JsonObject()
      .add("terms", by_rules       ? "rules"
                    : game.program ? "referee"
                                   : "tuples")
      .add("place", state == nullptr ? Json(by_rules ? Json("start") : Json())
                                     : Json(!by_rules ? state->text()
                                            : is_over ? "end"
                                                      : state->state))
      .add("position", by_rules ? Json() : Json(position_text(game, board.position())))
      .add("readings", readings)
      .add("moves", moves)
      .add("choice", Json());
}

// A match of a structured program.

JsonObject view_of(const ChoiceBoard& board, bool lists_moves) {
  const bytecode::Run& run = board.run();
  const std::string& variable = run.statement().variable.text;
  const auto [names, values] = run.variables();
  std::vector<Json> readings;
  readings.reserve(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) readings.push_back(reading(names[i], values[i]));
  Json choice;
  if (lists_moves) {
    choice = JsonObject()
                 .add("variable", variable)
                 .add("least", std::to_string(run.range()[0]))
                 .add("most", std::to_string(run.range()[1]))
                 .value();
  }
  return JsonObject()
      .add("terms", "choices")
      .add("place", std::to_string(run.statement().line))
      .add("position", Json())
      .add("readings", readings)
      .add("moves", std::vector<Json>())
      .add("choice", choice);
}

// What the game's own claim says of the start.
Json claim_of(const PlayRequest& request) try {
  if (request.game.expect.empty() || request.options.misere) return {};
  SolveOptions options = request.options;
  options.warn = nullptr;
  const char letter =
      request.start.is_input ? claimed_outcomes(request.game, request.start, options)[0] : ' ';
  return JsonObject()
      .add("text", request.game.expect)
      .add("firstWins", letter == ' ' ? Json() : Json(letter == 'W'))
      .value();
} catch (const Error&) {
  return {};  // the game can be played even so
}

Status give_match(Exchange& exchange, const PlayRequest& request, Replay& replay, auto& board) {
  replay.run(board);
  const Review& review = board.review();
  // A run that a limit has stopped stands between two statements.
  if (replay.status() == Status::undecided && ChoiceBoard::suits(request))
    throw OutOfReach(replay.last_words());
  exchange.give(replay.turn(review)
                    .add(view_of(board, !replay.has_ended()))
                    .add("isProgram", request.game.program != nullptr)
                    .add("claim", claim_of(request))
                    .add("hinted", review.hint.empty() ? Json() : Json(review.hint)));
  return replay.status();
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
  const PlayRequest request{game, exchange.starts(game), exchange.options(),
                            exchange.flag("showsPlies")};
  Replay replay(exchange);
  if (ChoiceBoard::suits(request)) {
    ChoiceBoard board(replay.output(), request, exchange.flag("youStart"));
    return give_match(exchange, request, replay, board);
  }
  TupleBoard board(replay.output(), request);
  return give_match(exchange, request, replay, board);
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

  const std::vector<coins::Coins>& rows = board.rows();
  // They are the coins that differ.
  const coins::Coins turned =
      rows.size() > 1 ? coins::after(rows[rows.size() - 2], rows.back()) : coins::Coins{};
  JsonObject turn = replay.turn(board.review());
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
