#include "runtime/base/turns.hpp"

#include <numeric>
#include <random>

#include "tests/support/catch.hpp"

namespace vecgame {
namespace {

// Each rival needs so much work in one turn. Returns the work of all, once one has finished.
double race(const std::vector<double>& needs, const std::vector<Bid>& bids) {
  Turns turns(Budget(), needs.size(), 1000);
  for (std::size_t rival = *turns.next(bids); !turns.budget_of(rival).can_afford(needs[rival]);
       rival = *turns.next(bids))
    REQUIRE(turns.pauses(rival, Limit::time));
  double total = 0;
  for (std::size_t rival = 0; rival < needs.size(); ++rival) total += turns.spent_by(rival);
  return total;
}

TEST_CASE("rivals waste a constant multiple of what the best needs, whichever is favoured") {
  std::mt19937 random(22);
  for (int round = 0; round < 300; ++round) {
    std::vector<double> needs(4, 1e14);
    const double best = needs[random() % 4] =
        1000.0 * static_cast<double>(1 + random() % 1'000'000);
    CHECK(race(needs, {{1}, {1}, {1}, {1}}) <= 20 * best);
    CHECK(race(needs, {{1}, {0.25}, {0.25}, {0.25}}) <= 35 * best);
  }
}

TEST_CASE("a turn ends the work inside it, and not the budget around it") {
  std::atomic<bool> is_interrupted = false;
  const Budget whole({.interrupt = &is_interrupted});
  const std::vector<Bid> bids(2);
  Turns outer(whole, 2, 1000);
  const Budget& first = outer.budget_of(outer.next(bids).value());
  Turns inner(first, 1);
  const Budget& nested = inner.budget_of(inner.next(std::span(bids).first(1)).value());

  nested.charge(999);
  CHECK(nested.expired() == Limit::none);
  nested.charge(1);
  CHECK(nested.expired() == Limit::time);
  CHECK(whole.expired() == Limit::none);
  CHECK_FALSE(inner.pauses(0, Limit::time));
  CHECK_FALSE(outer.pauses(0, Limit::memory));
  CHECK(outer.pauses(0, Limit::time));
  CHECK(outer.next(bids) == 1);
  is_interrupted = true;
  CHECK_FALSE(outer.pauses(1, Limit::time));
  CHECK(outer.next(std::vector<Bid>{{0}, {0}}) == std::nullopt);
}

}  // namespace
}  // namespace vecgame
