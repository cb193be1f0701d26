#include "interface/report/tables/counts.hpp"

#include "tests/support/catch.hpp"

namespace vecgame {
namespace {

TEST_CASE("letters and totals add up, and the rest is undecided") {
  OutcomeCounts counts(100'000, nullptr);
  counts.take({std::string(65'000, 'W') + std::string(500, 'L') + "DDD"});
  counts.take({"?"});
  counts.take_totals({.wins = 7, .losses = 11});
  Closing closing;
  counts.add_to(closing);
  CHECK(closing.text == "wins: 65007\nlosses: 511\ndraws: 3\nundecided: 34479\n");
  CHECK(counts.only_counts());
  CHECK_FALSE(OutcomeCounts(1, &counts).only_counts());
}

TEST_CASE("values and counts add up, as far as the greatest value") {
  ValueCounts counts(20, nullptr);
  counts.take(std::vector<NimValue>{0, 3, 0});
  counts.take_counts(std::vector<std::uint64_t>{1, 0, 0, 2, 5, 0, 0});
  Closing closing;
  counts.add_to(closing);
  CHECK(closing.json.text() == "{\"counts\":[3,0,0,3,5],\"undecided\":9}\n");
}

}  // namespace
}  // namespace vecgame
