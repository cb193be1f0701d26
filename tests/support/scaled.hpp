#pragma once

namespace vecgame::testing {

// For the rounds of a long seeded test, and for the cases that it must meet. The sanitizers are
// many times slower, so under them a test plays only its first rounds.
constexpr int scaled(int count) {
#ifdef VECGAME_SANITIZED
  return count / 4;
#else
  return count;
#endif
}

}  // namespace vecgame::testing
