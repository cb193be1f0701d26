#include "compiler/driver/coin_table.hpp"

#include <algorithm>
#include <bit>

#include <fmt/ranges.h>

#include "compiler/driver/output.hpp"
#include "runtime/coins/board.hpp"
#include "runtime/coins/values.hpp"

namespace vecgame {
namespace {

constexpr coins::Value longest_bar = 60;

std::size_t digits(std::uint64_t number) {
  return fmt::formatted_size("{}", number);
}

}  // namespace

CoinTable::CoinTable(const Arguments& arguments, std::string_view game)
    : rule_(coins::parse_rule(game)),
      origin_(arguments.choice("--origin", 1, {{"0", 0}, {"1", 1}})) {}

void CoinTable::lay(int width) {
  values_ = coins::coin_values(rule_, width);
}

coins::Coins CoinTable::shown(coins::Coins turned) const {
  for (int& coin : turned) coin += origin_ - 1;
  return turned;
}

std::string CoinTable::text(const coins::Coins& turned) const {
  return fmt::to_string(fmt::join(shown(turned), " "));
}

void CoinTable::print_row(const coins::Coins& heads) const {
  const std::size_t width = digits(values_.size() - 2 + origin_) + 1;
  std::string numbers = "coin";
  std::string faces = "face";
  for (int coin = 1; coin < std::ssize(values_); ++coin) {
    numbers += fmt::format("{:>{}}", text({coin}), width);
    faces += fmt::format("{:>{}}", std::ranges::binary_search(heads, coin) ? 'H' : '.', width);
  }
  print("{}\n{}\n", numbers, faces);
}

// The bars of heads are solid. With no heads at all, every bar is.
void CoinTable::print_ladder(const coins::Coins& heads) const {
  const coins::Value tallest = std::ranges::max(values_);
  const coins::Value unit = tallest <= longest_bar ? 1 : tallest / longest_bar + 1;
  const std::size_t coin_width = std::max<std::size_t>(4, digits(values_.size()));
  const std::size_t value_width = std::max<std::size_t>(5, digits(tallest));
  print("{:>{}}  {:>{}}\n", "coin", coin_width, "value", value_width);
  for (int coin = 1; coin < std::ssize(values_); ++coin) {
    std::string bar;
    for (coins::Value length = 0; length < values_[coin]; length += unit) {
      bar += heads.empty() || std::ranges::binary_search(heads, coin) ? "█" : "░";
    }
    print("{:>{}}  {:>{}}  {}\n", text({coin}), coin_width, values_[coin], value_width, bar);
  }
}

void CoinTable::print_xor_table(const coins::Coins& heads) const {
  coins::Value all_bits = 1;
  for (const int coin : heads) all_bits |= values_[coin];
  const std::size_t width = std::max<std::size_t>(5, digits(all_bits));
  const auto print_line = [&](const std::string& name, const std::string& value, const auto& cell) {
    print("{:>6}  {:>{}} ", name, value, width);
    for (coins::Value bit = std::bit_floor(all_bits); bit != 0; bit /= 2)
      print(" {:>{}}", cell(bit), digits(bit));
    print("\n");
  };
  const auto print_value = [&](const std::string& name, coins::Value value) {
    print_line(name, std::to_string(value),
               [&](coins::Value bit) { return (value & bit) != 0 ? 1 : 0; });
  };
  print_line("head", "value", [](coins::Value bit) { return bit; });
  for (const int coin : heads) print_value(text({coin}), values_[coin]);
  print_value("XOR", coins::xor_of(heads, values_));
}

}  // namespace vecgame
