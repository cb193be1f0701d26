// Natural numbers of any size, for claims and for the inputs that only a proof can reach.
#pragma once

#include <cstddef>

#include <gmpxx.h>

namespace vecgame {

using Natural = mpz_class;

// Keeps a typo such as 9^9^9 from filling the memory.
inline constexpr std::size_t max_natural_bits = 1 << 16;

}  // namespace vecgame
