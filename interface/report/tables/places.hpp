// The positions of a result, as a table or a list names them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/requests/common.hpp>

#include "runtime/base/big_int.hpp"

namespace vecgame {

struct Places : Starts {
  Places(const Game& game, const Starts& starts);

  std::vector<std::string> columns;  // the names of the coordinates that are shown
  // Of an array that holds them all, with an axis for each coordinate that was written as a range.
  std::vector<std::uint64_t> shape;

  // Whether at most one coordinate varies.
  bool is_line() const { return box.run_from(box.at(0)) == box.size(); }
};

// Spells positions in rising order. Along the box's axis it adds to the digits in place, which is
// several times as fast as formatting them, and serves numbers of any length.
class Speller {
 public:
  enum class Shows { every_column, axis };

  Speller(const Places& places, Shows shows, char separator)
      : places_(places), shows_(shows), separator_(separator) {}

  // Valid until the next call, whose index must not be less.
  std::string_view at(std::uint64_t index) {
    if (index >= end_of_run_ || !add(index - index_)) spell(index);
    index_ = index;
    return text_;
  }

 private:
  // Returns false if the sum needs more digits.
  bool add(std::uint64_t carry) {
    for (std::size_t i = end_of_digits_; carry > 0; carry /= 10) {
      if (i == first_digit_) return false;
      carry += text_[--i] - '0';
      text_[i] = static_cast<char>('0' + carry % 10);
    }
    return true;
  }

  void spell(std::uint64_t index);

  const Places& places_;
  Shows shows_;
  char separator_;
  std::string text_;
  std::size_t first_digit_ = 0;  // of the axis
  std::size_t end_of_digits_ = 0;
  std::uint64_t index_ = 0;
  std::uint64_t end_of_run_ = 0;
};

// The columns as cells of CSV, which a spreadsheet will not take for formulas.
std::string csv_header(const Places& places);

}  // namespace vecgame
