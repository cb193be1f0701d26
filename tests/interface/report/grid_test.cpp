#include "interface/report/plots/grid.hpp"

#include <random>

#include "tests/support/catch.hpp"

namespace vecgame {
namespace {

TEST_CASE("a painted value has the shade that the legend gives it, however the values arrive") {
  std::mt19937 random(14);
  for (const int greatest : {1, 2, 9, 14, 15, 224, 225, 449, 3000}) {
    const int width = 1 + static_cast<int>(random() % 40);
    const int height = 60 + static_cast<int>(random() % 90);
    CAPTURE(greatest, width, height);
    std::vector<Tuple> tuples;
    for (int taken = 1; taken <= greatest; ++taken) tuples.push_back({-taken, 0});
    const Game game({"x", "y"}, tuples);
    const Box box(game, {{0, width - 1}, {0, height - 1}});

    // They grow, so that shades are merged after cells were painted. The last is left undecided.
    std::vector<NimValue> values(static_cast<std::size_t>(box.size()) - 1);
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = static_cast<NimValue>(random() % (1 + greatest * i / values.size()));
    values.back() = greatest;
    ValuePainter painter(game, box, Budget());
    for (std::span rest(values); !rest.empty();) {
      const std::size_t count = std::min<std::size_t>(random() % 200, rest.size());
      painter.take(rest.first(count));
      rest = rest.subspan(count);
    }
    const Grid& grid = painter.finish();

    const std::int64_t step = std::max<std::int64_t>(grid.scale.step, 1);
    Cells::Reader reader = grid.reader();
    int wrong = 0;
    for (std::size_t y = 0; y < static_cast<std::size_t>(height); ++y) {
      const std::span row = reader.row(y);
      for (std::size_t x = 0; x < row.size(); ++x) {
        const std::size_t i = x * height + y;
        const bool is_right = i < values.size() ? row[x] == (values[i] + step - 1) / step
                                                : grid.shades[row[x]].meaning == "undecided";
        wrong += is_right ? 0 : 1;
      }
    }
    CHECK(wrong == 0);
  }
}

}  // namespace
}  // namespace vecgame
