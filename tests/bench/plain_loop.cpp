// The baseline for heaps: a table with a byte for each position, filled in order.
//   plain_loop FILE normal|misere|values SIDE...
// FILE has bare rows of numbers, and no tuple adds to a heap. Prints how many positions are lost.
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct Take {
  std::int64_t first = 0;
  std::int64_t second = 0;
  std::int64_t third = 0;
};

// Fewer than three heaps are the last ones.
std::istream& read_take(std::istream& input, int heaps, Take& take) {
  if (heaps > 2) input >> take.first;
  if (heaps > 1) input >> take.second;
  input >> take.third;
  take = {-take.first, -take.second, -take.third};
  return input;
}

}  // namespace

int main(int count, char** words) {
  const std::string mode = words[2];
  const int heaps = count - 3;
  const auto side = [&](int heap) {
    return heap < 3 - heaps ? 1 : std::stoll(words[heap + heaps]);
  };
  const Take sides{side(0), side(1), side(2)};
  std::vector<Take> takes;
  std::ifstream file(words[1]);
  for (Take take; read_take(file, heaps, take);) takes.push_back(take);

  const bool wants_values = mode == "values";
  const std::uint8_t at_the_end = mode == "misere" ? 1 : 0;
  std::vector<std::uint8_t> table(sides.first * sides.second * sides.third);
  std::uint8_t* here = table.data();
  std::int64_t losses = 0;
  for (std::int64_t x = 0; x < sides.first; ++x) {
    for (std::int64_t y = 0; y < sides.second; ++y) {
      for (std::int64_t z = 0; z < sides.third; ++z, ++here) {
        std::uint64_t options = 0;
        for (const Take& take : takes) {
          if (take.first > x || take.second > y || take.third > z) continue;
          options |=
              1ULL << here[-(take.first * sides.second + take.second) * sides.third - take.third];
          if (!wants_values && options % 2 == 1) break;
        }
        *here = options == 0 ? at_the_end
                             : static_cast<std::uint8_t>(wants_values ? __builtin_ctzll(~options)
                                                                      : options % 2);
        losses += *here == 0 ? 1 : 0;
      }
    }
  }
  std::cout << losses << '\n';
}
