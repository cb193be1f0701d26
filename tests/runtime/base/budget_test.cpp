#include "runtime/base/budget.hpp"

#include "tests/support/catch.hpp"

using namespace vecgame;

TEST_CASE("tables draw on one memory, and give it back") {
  const Budget whole({.memory = 1000});
  Reservation first(whole);
  REQUIRE(first.resize(700));
  {
    Reservation second(whole.with_at_most_memory(500));
    CHECK(second.ceiling() == 300);
    CHECK_FALSE(second.resize(301));
    CHECK_THROWS_AS(second.require(301), OutOfReach);
    second.require(200);
    CHECK(first.ceiling() == 800);
    first.require(100);
    CHECK(second.ceiling() == 500);
  }
  CHECK(whole.free_memory() == 900);
  first.record(1500);
  CHECK(first.ceiling() == 1000);
}

TEST_CASE("a part of a budget is spent with the whole, but not the other way round") {
  std::atomic<bool> interrupt = false;
  std::atomic<bool> cancel = true;
  const Budget whole({.interrupt = &interrupt});
  const Budget part = whole.cancelled_by(cancel);
  CHECK(part.expired() == Limit::interrupt);
  CHECK(whole.with_at_most_time(std::chrono::seconds(0)).expired() == Limit::time);
  CHECK(whole.expired() == Limit::none);
  cancel = false;
  interrupt = true;
  CHECK_THROWS_AS(part.check(), OutOfReach);
}
