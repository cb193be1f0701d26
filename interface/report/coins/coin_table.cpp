#include "interface/report/coins/coin_table.hpp"

#include <algorithm>
#include <bit>

#include <fmt/ranges.h>
#include <vecgame/coins.hpp>

#include "interface/report/output/closing.hpp"
#include "interface/report/output/json.hpp"
#include "interface/report/output/spool.hpp"

namespace vecgame {
namespace {

constexpr coins::Value longest_bar = 60;
constexpr std::size_t most_printed_moves = 20;

std::size_t digits(std::uint64_t number) {
  return fmt::formatted_size("{}", number);
}

// "2 or more consecutive coins, including coin 1"
std::string clause_text(const coins::Clause& clause, int origin) {
  std::vector<std::string> counts;
  counts.reserve(clause.counts.size());
  for (const auto [least, most] : clause.counts) {
    counts.push_back(most >= coins::max_coin ? fmt::format("{} or more", least)
                     : least == most
                         ? fmt::to_string(least)
                         : fmt::format("{} {} {}", least, most == least + 1 ? "or" : "to", most));
  }
  using enum coins::Spacing;
  std::string text = fmt::format("{} {}coin{}", fmt::join(counts, ", or "),
                                 clause.most_coins() == 1        ? ""
                                 : clause.spacing == consecutive ? "consecutive "
                                 : clause.spacing == equal       ? "equally spaced "
                                                                 : "",
                                 clause.most_coins() == 1 ? "" : "s");
  if (clause.spacing == symmetric) text += " that are their own mirror image";
  if (clause.span < coins::max_coin) text += fmt::format(", all within {} places", clause.span);
  if (clause.turns_first) text += fmt::format(", including coin {}", origin);
  return text;
}

}  // namespace

std::optional<Obstacle> CoinTable::obstacle() const {
  if (obstacle_.limit == Limit::none) return std::nullopt;
  return Obstacle{obstacle_.limit,
                  fmt::format("at coin {}, {}", values_.size() - 1 + origin_, obstacle_.text)};
}

coins::Coins CoinTable::shown(coins::Coins turned) const {
  for (int& coin : turned) coin += origin_ - 1;
  return turned;
}

std::string CoinTable::text(const coins::Coins& turned) const {
  return fmt::to_string(fmt::join(shown(turned), " "));
}

std::string CoinTable::rule_text() const {
  std::vector<std::string> ways;
  ways.reserve(rule_.clauses.size());
  for (const coins::Clause& clause : rule_.clauses) ways.push_back(clause_text(clause, origin_));
  return fmt::to_string(fmt::join(ways, "; or "));
}

void CoinTable::print_rule(const Output& output) const {
  output.print(
      "A move turns over {}.\nThe one with the highest number must go from heads to tails. Whoever "
      "cannot move loses.\n",
      rule_text());
}

void CoinTable::print_row(const Output& output, const coins::Coins& heads) const {
  const std::size_t width = digits(values_.size() - 2 + origin_) + 1;
  std::string numbers = "coin";
  std::string faces = "face";
  for (int coin = 1; coin < std::ssize(values_); ++coin) {
    numbers += fmt::format("{:>{}}", text({coin}), width);
    faces += fmt::format("{:>{}}", std::ranges::binary_search(heads, coin) ? 'H' : '.', width);
  }
  output.print("{}\n{}\n", numbers, faces);
}

// The bars of heads are solid. With no heads at all, every bar is.
void CoinTable::print_ladder(const Output& output, const coins::Coins& heads) const {
  const coins::Value tallest = std::ranges::max(values_);
  const coins::Value unit = tallest <= longest_bar ? 1 : tallest / longest_bar + 1;
  const std::size_t coin_width = std::max<std::size_t>(4, digits(values_.size()));
  const std::size_t value_width = std::max<std::size_t>(5, digits(tallest));
  output.print("{:>{}}  {:>{}}\n", "coin", coin_width, "value", value_width);
  Spool spool(output.write);
  for (int coin = 1; coin < std::ssize(values_); ++coin) {
    const bool is_solid = heads.empty() || std::ranges::binary_search(heads, coin);
    std::string bar;
    for (coins::Value length = 0; length < values_[coin]; length += unit)
      bar += is_solid ? "█" : "░";
    spool.add(fmt::format("{:>{}}  {:>{}}  {}\n", coin + origin_ - 1, coin_width, values_[coin],
                          value_width, bar));
  }
  spool.flush();
}

void CoinTable::print_xor_table(const Output& output, const coins::Coins& heads) const {
  coins::Value all_bits = 1;
  for (const int coin : heads) all_bits |= values_[coin];
  const std::size_t width = std::max<std::size_t>(5, digits(all_bits));
  const auto print_line = [&](const std::string& name, const std::string& value, const auto& cell) {
    output.print("{:>6}  {:>{}} ", name, value, width);
    for (coins::Value bit = std::bit_floor(all_bits); bit != 0; bit /= 2)
      output.print(" {:>{}}", cell(bit), digits(bit));
    output.print("\n");
  };
  const auto print_value = [&](const std::string& name, coins::Value value) {
    print_line(name, std::to_string(value),
               [&](coins::Value bit) { return (value & bit) != 0 ? 1 : 0; });
  };
  print_line("head", "value", [](coins::Value bit) { return bit; });
  for (const int coin : heads) print_value(text({coin}), values_[coin]);
  print_value("XOR", coins::xor_of(heads, values_));
}

Status report_coin_values(const Output& output, const CoinTable& table) {
  Closing closing{.obstacle = table.obstacle()};
  if (output.wants_json) {
    closing.json.add("values", std::vector(table.values().begin() + 1, table.values().end()));
  } else {
    table.print_ladder(output, {});
  }
  return closing.tell(output);
}

Status report_undecided_board(const Output& output, const CoinTable& table,
                              const coins::Coins& heads) {
  const std::size_t width = std::max<std::size_t>(5, digits(std::ranges::max(table.values())));
  Closing closing{.text = fmt::format("  head  {:>{}}\n", "value", width),
                  .obstacle = table.obstacle()};
  std::vector<Json> values;
  for (const int coin : heads) {
    const bool is_found = coin < std::ssize(table.values());
    values.push_back(is_found ? Json(table.values()[coin]) : Json());
    closing.text += fmt::format("{:>6}  {:>{}}\n", table.text({coin}),
                                is_found ? std::to_string(table.values()[coin]) : "?", width);
  }
  closing.json.add("xor", Json())
      .add("winning_moves", std::vector<Json>())
      .add("complete", false)
      .add("values", values);
  return closing.tell(output);
}

void report_coin_board(const Output& output, const CoinTable& table, const coins::Coins& heads,
                       coins::MoveList winning) {
  const coins::Value sum = coins::xor_of(heads, table.values());
  auto& [moves, is_complete] = winning;
  if (output.wants_json) {
    for (coins::Coins& turned : moves) turned = table.shown(turned);
    return output.write(JsonObject()
                            .add("xor", sum)
                            .add("winning_moves", moves)
                            .add("complete", is_complete)
                            .text());
  }
  table.print_xor_table(output, heads);
  if (sum == 0) return output.write("The XOR is 0, so the player to move loses.\n");
  output.print("The XOR is not 0, so the player to move wins, in {}{} way{}:\n",
               is_complete ? "" : "at least ", moves.size(), moves.size() == 1 ? "" : "s");
  for (std::size_t i = 0; i < std::min(moves.size(), most_printed_moves); ++i)
    output.print("  turn {}\n", table.text(moves[i]));
  if (moves.size() > most_printed_moves) output.print("  and more{}\n", output.for_all_of_a_list);
}

Status report_coin_audit(const Output& output, const coins::Audit& audit) {
  if (output.wants_json) {
    JsonObject object;
    object.add("boards", audit.boards).add("winning_boards", audit.winning_boards);
    output.write(object.add("moves", audit.moves).add("mismatches", audit.mismatches()).text());
  } else {
    output.print("{} boards, {} of them winning, with {} moves\n", audit.boards,
                 audit.winning_boards, audit.moves);
    output.print("boards whose minimax value is not the XOR of their heads: {}\n",
                 audit.wrong_boards);
    output.print("moves that do not lower the board's binary number: {}\n", audit.rising_moves);
    if (audit.has_closed_form)
      output.print("values that differ from the closed form: {}\n", audit.wrong_values);
  }
  return audit.mismatches() == 0 ? Status::done : Status::fails;
}

}  // namespace vecgame
