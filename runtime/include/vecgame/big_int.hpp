// Integers of any size, for claims, for long lines of play, and for inputs that only a proof
// reaches.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace vecgame {

/// Boost's `cpp_int`, without expression templates.
using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

}  // namespace vecgame
