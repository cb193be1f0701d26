// A file with the outcome, or the nim-value, of each position, written as they arrive.
#pragma once

#include <cstdint>
#include <optional>

#include "interface/report/output/spool.hpp"
#include "interface/report/tables/places.hpp"

namespace vecgame {

enum class TableFormat { csv, npy, b_file };

// An outcome in an array or a b-file.
constexpr std::uint8_t outcome_code(char letter) {
  return letter == 'W' ? 1 : letter == 'L' ? 0 : letter == 'D' ? 2 : 3;
}

class Table {
 public:
  // A table of nim-values up to `greatest_value`, or without that, of outcomes. Throws Error if the
  // format cannot hold these places.
  Table(TableFormat format, const Places& places, Writer write,
        std::optional<std::size_t> greatest_value = std::nullopt);

  // A b-file cannot say "undecided", so it ends the work there.
  bool take(std::string_view letters);
  bool take_values(std::span<const NimValue> values);

  // Marks the positions that never arrived as undecided, if the format can and they are few enough.
  // Returns whether the table is whole.
  bool finish();

 private:
  void start_array();
  void start_row();
  void add_letters(std::string_view letters);
  void add_to_array(std::span<const NimValue> values);

  TableFormat format_;
  const Places& places_;
  bool has_values_;
  std::size_t cell_bytes_ = 1;  // of an array
  char separator_;
  Speller speller_;
  Spool spool_;
  std::string cells_;
  std::uint64_t taken_ = 0;
};

}  // namespace vecgame
