// A claim given as the list of winning inputs.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "runtime/base/big_int.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {

struct Sequence {
  std::set<std::int64_t> terms;  // those that fit
  BigInt last;                   // the greatest; the list says nothing of larger inputs
  std::vector<std::string> warnings;
};

// Reads numbers apart by spaces, commas or semicolons, or an OEIS b-file: an index and a term on
// each line. Lines of words may stand above either. Throws Error, also if the numbers seem to be
// flags, values or groups of thousands.
Sequence read_sequence(const Source& source);

}  // namespace vecgame
