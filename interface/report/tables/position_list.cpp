#include "interface/report/tables/position_list.hpp"

#include <utility>

#include "interface/report/output/json.hpp"

namespace vecgame {

PositionList::PositionList(Form form, const Places& places, Outcome wanted, Writer write)
    : form_(form),
      places_(places),
      wanted_(wanted),
      speller_(places, form == Form::b_file ? Speller::Shows::axis : Speller::Shows::every_column,
               form == Form::lines ? ' ' : ','),
      spool_(std::move(write)) {
  if (form == Form::csv) spool_.add(csv_header(places) + '\n');
  if (form == Form::json) spool_.add(R"({"positions":[)");
}

bool PositionList::take(std::string_view letters) {
  if (letters == "?") return false;
  const auto letter = static_cast<char>(wanted_);
  for (std::size_t i = letters.find(letter); i < letters.size(); i = letters.find(letter, i + 1))
    add(speller_.at(taken_ + i));
  taken_ += letters.size();
  spool_.flush();  // the next may be long in coming
  return true;
}

void PositionList::add(std::string_view position) {
  ++listed_;
  if (form_ == Form::json) {
    if (listed_ > 1) spool_.add(',');
    if (!places_.is_input) spool_.add('[');
    add_json_numbers(position);
    if (!places_.is_input) spool_.add(']');
    return;
  }
  if (form_ == Form::b_file) {
    spool_.add_number(listed_);
    spool_.add(' ');
  }
  spool_.add(position);
  spool_.add('\n');
}

// Most positions are too short to hold a number that must be a string, and go out as they are.
void PositionList::add_json_numbers(std::string_view numbers) {
  constexpr std::size_t always_exact_digits = 15;
  while (numbers.size() > always_exact_digits) {
    const std::string_view digits = numbers.substr(0, numbers.find(','));
    spool_.add(digits.size() > always_exact_digits ? Json::exact(read_digits(digits)).text()
                                                   : std::string(digits));
    if (digits.size() == numbers.size()) return;
    spool_.add(',');
    numbers.remove_prefix(digits.size() + 1);
  }
  spool_.add(numbers);
}

bool PositionList::finish() {
  const bool is_whole = taken_ == places_.box.size();
  if (form_ == Form::json) {
    spool_.add(']');
  } else if (!is_whole) {
    spool_.add(fmt::format("# incomplete: undecided at {}\n", speller_.at(taken_)));
  }
  // One line of two numbers could also be read as two inputs.
  if (form_ == Form::b_file && listed_ == 1) spool_.add("# b-file\n");
  spool_.flush();
  return is_whole;
}

}  // namespace vecgame
