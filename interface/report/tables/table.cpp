#include "interface/report/tables/table.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

namespace vecgame {
namespace {

// Marking more than these would hold up a run whose time is over.
constexpr std::uint64_t most_marked_undecided = 1'000'000;
constexpr std::size_t most_array_axes = 32;

template <std::size_t bytes>
void store_little_endian(std::span<const NimValue> values, char* cells) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    for (std::size_t byte = 0; byte < bytes; ++byte)
      cells[i * bytes + byte] = static_cast<char>(values[i] >> 8 * byte);
  }
}

}  // namespace

Table::Table(TableFormat format, const Places& places, Writer write,
             std::optional<std::size_t> greatest_value)
    : format_(format),
      places_(places),
      has_values_(greatest_value.has_value()),
      separator_(format == TableFormat::csv ? ',' : ' '),
      speller_(places,
               format == TableFormat::csv ? Speller::Shows::every_column : Speller::Shows::axis,
               separator_),
      spool_(std::move(write)) {
  // The greatest number of the type is kept for "undecided".
  if (greatest_value >= 0xffU) cell_bytes_ = greatest_value >= 0xffffU ? 4 : 2;
  if (format == TableFormat::npy) start_array();
  if (format == TableFormat::csv)
    spool_.add(csv_header(places) + (has_values_ ? ",value\n" : ",outcome\n"));
  if (format == TableFormat::b_file && !places.is_line())
    throw Error("a b-file holds one sequence, so only one coordinate may vary; try .csv or .npy");
}

// Version 1.0 of NumPy's format: a magic string, the length of the header, and the header, which is
// a Python dictionary padded so that the cells start at a multiple of 64 bytes.
void Table::start_array() {
  constexpr std::string_view magic("\x93NUMPY\x01\x00", 8);
  if (places_.shape.size() > most_array_axes)
    throw Error(fmt::format("a NumPy array has at most {} axes; try .csv", most_array_axes));
  std::string header =
      fmt::format("{{'descr': '{}u{}', 'fortran_order': False, 'shape': ({}{}), }}",
                  cell_bytes_ == 1 ? '|' : '<', cell_bytes_, fmt::join(places_.shape, ", "),
                  places_.shape.size() == 1 ? "," : "");
  header.append(63 - (magic.size() + 2 + header.size()) % 64, ' ') += '\n';
  spool_.add(magic);
  spool_.add(static_cast<char>(header.size()));
  spool_.add(static_cast<char>(header.size() >> 8));
  spool_.add(header);
}

void Table::start_row() {
  spool_.add(speller_.at(taken_++));
  spool_.add(separator_);
}

bool Table::take(std::string_view letters) {
  if (format_ == TableFormat::b_file && letters == "?") return false;
  add_letters(letters);
  return true;
}

void Table::add_letters(std::string_view letters) {
  if (format_ == TableFormat::npy) {
    cells_.resize(letters.size());
    std::ranges::transform(letters, cells_.data(),
                           [](char letter) { return static_cast<char>(outcome_code(letter)); });
    spool_.add(cells_);
    taken_ += letters.size();
    return;
  }
  for (const char letter : letters) {
    start_row();
    spool_.add(format_ == TableFormat::csv ? letter
                                           : static_cast<char>('0' + outcome_code(letter)));
    spool_.add('\n');
  }
}

bool Table::take_values(std::span<const NimValue> values) {
  if (format_ == TableFormat::npy) {
    add_to_array(values);
    return true;
  }
  for (const NimValue value : values) {
    start_row();
    spool_.add_number(value);
    spool_.add('\n');
  }
  return true;
}

void Table::add_to_array(std::span<const NimValue> values) {
  cells_.resize(values.size() * cell_bytes_);
  if (cell_bytes_ == 1) store_little_endian<1>(values, cells_.data());
  if (cell_bytes_ == 2) store_little_endian<2>(values, cells_.data());
  if (cell_bytes_ == 4) store_little_endian<4>(values, cells_.data());
  spool_.add(cells_);
  taken_ += values.size();
}

bool Table::finish() {
  const std::uint64_t rest = places_.box.size() - taken_;
  const bool is_whole = rest <= (format_ == TableFormat::b_file ? 0 : most_marked_undecided);
  if (is_whole && !has_values_) {
    add_letters(std::string(static_cast<std::size_t>(rest), '?'));
  } else if (is_whole && format_ == TableFormat::npy) {
    add_to_array(std::vector(static_cast<std::size_t>(rest), ~NimValue{0}));
  }
  while (is_whole && taken_ < places_.box.size()) {
    start_row();
    spool_.add('\n');
  }
  spool_.flush();
  return is_whole;
}

}  // namespace vecgame
