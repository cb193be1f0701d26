#include "runtime/engines/plan/potential.hpp"

#include "tests/support/catch.hpp"

using namespace vecgame;

TEST_CASE("the potential has the smallest weights that fall around every cycle") {
  const std::vector<PlaneEdge> edges{{0, 1, {-2, 1}}, {1, 0, {}}, {0, 2, {-1, 0}},
                                     {2, 3, {1, -1}}, {3, 2, {}}, {2, 0, {}}};
  const Potential potential = find_potential(2, 4, edges, Budget()).value();
  CHECK(potential.weights == Point{2, 3, 0});
  for (const PlaneEdge& edge : edges) CHECK(potential.falls_along(edge));
}

TEST_CASE("cycles that cancel have no potential") {
  CHECK_FALSE(find_potential(2, 2, {{0, 1, {-1, 1}}, {1, 0, {1, -1}}}, Budget()));
  CHECK_FALSE(find_potential(2, 1, {{0, 0, {-1, 2}}, {0, 0, {1, -1}}}, Budget()));
}
