// The positions with one outcome, written as they arrive.
#pragma once

#include <cstdint>

#include "interface/report/output/spool.hpp"
#include "interface/report/tables/places.hpp"

namespace vecgame {

class PositionList {
 public:
  enum class Form {
    lines,
    csv,
    b_file,  // numbered from 1, each by the one coordinate that varies
    json,    // opens an object, and leaves it open
  };

  PositionList(Form form, const Places& places, Outcome wanted, Writer write);

  // A list with a gap would mislead, so it ends the work at the first undecided position.
  bool take(std::string_view letters);

  // Returns whether the list is whole. If not, its last line says so.
  bool finish();

 private:
  void add(std::string_view position);
  void add_json_numbers(std::string_view numbers);

  Form form_;
  const Places& places_;
  Outcome wanted_;
  Speller speller_;
  Spool spool_;
  std::uint64_t taken_ = 0;
  std::uint64_t listed_ = 0;
};

}  // namespace vecgame
