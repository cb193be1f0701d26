// Random claims in n, with quantifiers and definitions. Each comes with its value, worked out by
// code that shares nothing with the library's parser or evaluator.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include <vecgame/big_int.hpp>

namespace vecgame::testing {

struct RandomClaim {
  std::string text;
  std::function<bool(std::int64_t)> is_true;
};

// Automata express most of the claims that are `linear`, which multiply and divide by constants.
RandomClaim random_claim(unsigned seed, bool linear);

}  // namespace vecgame::testing
