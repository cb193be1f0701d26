// Times two parts beside what they could be: the search's hash table beside the library's, and a
// whole sweep beside its kernel running in the nearest cache.
//
//   bench_parts FILE    FILE is the tuple file to sweep
#include <chrono>
#include <cstdint>
#include <fstream>
#include <sstream>

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include "runtime/engines/plan/planner.hpp"
#include "runtime/engines/search/position_table.hpp"
#include "runtime/engines/sweep/sweep.hpp"

namespace {

using namespace vecgame;

template <class Work>
double seconds(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Like a search over two counters: each position looks up two old neighbours and a new one.
template <class Has, class Add>
double time_table(std::uint64_t side, const Has& has, const Add& add) {
  const auto key = [](std::uint64_t a, std::uint64_t b) { return a << 4 | b << 24; };
  volatile std::uint64_t hits = 0;
  return seconds([&] {
    for (std::uint64_t a = 1; a <= side; ++a) {
      for (std::uint64_t b = 1; b <= side; ++b) {
        hits = hits + has(key(a - 1, b)) + has(key(a, b - 1)) + has(key(a + 1, b));
        add(key(a, b));
      }
    }
  });
}

void compare_tables(std::uint64_t side) {
  PositionTable<1> own;
  const double own_time = time_table(
      side, [&](std::uint64_t key) { return own.find({key}) != Status::unseen; },
      [&](std::uint64_t key) {
        if (2 * own.size() >= own.capacity()) own.grow();
        own.set({key}, Status::win);
      });
  boost::unordered_flat_map<std::uint64_t, Status> library;
  const double library_time = time_table(
      side, [&](std::uint64_t key) { return library.contains(key); },
      [&](std::uint64_t key) { library[key] = Status::win; });
  const std::size_t library_bytes = library.bucket_count() * (sizeof *library.begin() + 1);
  fmt::print("| {} | {:.2f} | {:.2f} |\n", side * side, own_time / library_time,
             static_cast<double>(own.bytes()) / static_cast<double>(library_bytes));
}

// Source bits a second, with four sources that each need their own shift.
double kernel_bit_rate() {
  constexpr std::size_t words = 512;
  constexpr int rounds = 1'000'000;
  constexpr std::ptrdiff_t stride = words + block_words;
  alignas(64) static std::array<std::uint64_t, 5 * stride> rows{};
  const std::array<ShiftedRow, 4> sources{
      {{stride, 1}, {2 * stride, 2}, {3 * stride, 3}, {4 * stride, 4}}};
  return 64.0 * words * sources.size() * rounds / seconds([&] {
           for (int round = 0; round < rounds; ++round)
             combine_rows(rows.data(), words, sources, true);
         });
}

void compare_bit_rates(const Game& game) {
  const double kernel = kernel_bit_rate();
  const MoveIndex index(game);
  fmt::print(
      "\n| n up to | sweep, Gbit/s | the kernel alone, Gbit/s | ratio |\n|--:|--:|--:|--:|\n");
  for (const std::int64_t last : {1 << 16, 1 << 18}) {
    const Box box(game, Range{1, last});
    const Plan plan = Planner(index, box.ranges(), Budget()).next().value();
    Sweep sweep(plan, build_circuit(game, plan, box, Budget()).value(), box, Budget(), 1);
    const double bits = sweep.row_bits_until(sweep.last_level());
    const double rate = bits / seconds([&] { sweep.solve(box.at(box.size() - 1), 1); });
    fmt::print("| {} | {:.0f} | {:.0f} | {:.2f} |\n", last, rate / 1e9, kernel / 1e9,
               rate / kernel);
  }
}

}  // namespace

int main(int count, char** words) {
  if (count != 2) return 2;
  fmt::print("| positions | table's time / Boost's | table's memory / Boost's |\n|--:|--:|--:|\n");
  for (const std::uint64_t side : {300, 1000, 3900}) compare_tables(side);
  std::ostringstream text;
  text << std::ifstream(words[1]).rdbuf();
  compare_bit_rates(read_game(text.str()));
}
