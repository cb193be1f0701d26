// A formula cut into parts, by what each depends on along the runs of a box.
#pragma once

#include <cstddef>
#include <vector>

#include <vecgame/box.hpp>

#include "runtime/claim/formula.hpp"

namespace vecgame {

struct FormulaPart {
  enum class Kind {
    fixed,      // has one value along a run
    axis,       // is the coordinate that varies along a run
    kept,       // is the same in every row, so it has a table by the axis
    tabulated,  // is a function of one small operand, so it has a table by that
    computed,   // from its operands, at each position
  };

  const Formula* formula = nullptr;
  std::vector<FormulaPart> operands;
  bool reads_axis = false;
  bool reads_row = false;  // some other coordinate that varies in the box
  // No value is greater, if no operand passes its own bound. It is a guess for a function other
  // than min, max and xor, so their values must be checked against it.
  Word bound = 0;
  // If not 0, the values of this fixed or kept part are replaced by their remainders.
  Word modulus = 0;
  Kind kind = Kind::computed;
  std::size_t table = 0;  // where its table starts among all of them
  std::size_t known = 0;  // how many entries of that are worked out
};

struct FormulaParts {
  FormulaParts(const Formula& formula, const Box& box);

  FormulaPart root;
  Word widest = 0;  // the greatest bound of a part that has a value at each position
  std::size_t height = 0;
  std::size_t table_size = 0;
};

}  // namespace vecgame
