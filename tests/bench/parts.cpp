// Times the search's own hash table beside the library's, on the same keys.
#include <chrono>
#include <cstdint>

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include "runtime/search/position_table.hpp"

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
  absl::flat_hash_map<std::uint64_t, Status> library;
  const double library_time = time_table(
      side, [&](std::uint64_t key) { return library.contains(key); },
      [&](std::uint64_t key) { library[key] = Status::win; });
  const std::size_t library_bytes = library.capacity() * (sizeof *library.begin() + 1);
  fmt::print("| {} | {:.2f} | {:.2f} |\n", side * side, own_time / library_time,
             static_cast<double>(own.bytes()) / static_cast<double>(library_bytes));
}

}  // namespace

int main() {
  fmt::print(
      "| positions | table's time / Abseil's | table's memory / Abseil's |\n|--:|--:|--:|\n");
  for (const std::uint64_t side : {300, 1000, 3900}) compare_tables(side);
}
