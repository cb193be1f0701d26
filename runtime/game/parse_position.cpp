#include "runtime/game/parse_position.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <sstream>

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"
#include "runtime/base/printable.hpp"
#include "runtime/base/source.hpp"
#include "runtime/game/parse_range.hpp"

namespace vecgame {
namespace {

std::string without_blanks(std::string_view text) {
  return ascii::replaced(text, {{" ", ""}, {"\t", ""}});
}

std::string without_brackets(std::string_view padded) {
  const std::string text = ascii::trimmed(padded);
  const bool has_brackets = (text.starts_with('(') && text.ends_with(')')) ||
                            (text.starts_with('[') && text.ends_with(']'));
  return has_brackets ? ascii::trimmed(text.substr(1, text.size() - 2)) : text;
}

// The first of `letters` from `offset` on that is outside brackets, or else the end.
std::size_t find_outside_brackets(std::string_view text, std::string_view letters,
                                  std::size_t offset = 0) {
  for (int depth = 0; offset < text.size(); ++offset) {
    depth += text[offset] == '(' ? 1 : text[offset] == ')' ? -1 : 0;
    if (depth == 0 && letters.find(text[offset]) != std::string_view::npos) break;
  }
  return offset;
}

// Finds the text of each coordinate's value.
class PositionReader {
 public:
  PositionReader(const Game& game, std::string_view option)
      : game_(game), states_(states_of(game)), option_(option), values_(game.dimension(), "0") {}

  std::vector<std::string> read(std::string_view typed) && {
    std::string text = without_brackets(typed);
    const std::size_t colon = text.find(':');
    // A program's coordinates have no colon in their names.
    const bool has_state = colon != std::string::npos && states_.registers > 0;
    if (has_state) {
      read_state(ascii::trimmed(text.substr(0, colon)));
      text = without_brackets(text.substr(colon + 1));
    }
    const std::size_t columns = has_state ? states_.registers : game_.dimension();
    if (text.find('=') != std::string::npos) {
      read_by_name(text, columns);
    } else if (text != "all 0" && !(has_state && text.empty())) {
      read_in_order(text, columns);
    }
    if (counts_second_register_) spell_second_coordinate();
    return std::move(values_);
  }

 private:
  struct Name {
    std::size_t column;
    std::size_t length;  // with its "="
  };

  template <class... Values>
  [[noreturn]] void fail(fmt::format_string<Values...> format, Values&&... values) const {
    throw Error(fmt::format("{}: {}", option_,
                            printable(fmt::format(format, std::forward<Values>(values)...))));
  }

  // In the residue encoding, the values of the second register are not a range of its coordinate.
  void spell_second_coordinate() {
    if (values_[1].find("..") != std::string::npos)
      fail("in the residue encoding, '{}' takes one value and not a range",
           states_.second_register);
    const std::int64_t value = parse_range(values_[1], option_).first;
    const std::int64_t most = (max_entry - code_) / states_.modulus;
    if (value > most)
      fail("in the residue encoding, '{}' can be at most {}", states_.second_register, most);
    values_[1] = std::to_string(value * states_.modulus + code_);
  }

  void read_state(const std::string& name) {
    std::vector<std::string> known = states_.by_column;
    if (const auto found = std::ranges::find(known, name); found != known.end()) {
      values_[states_.registers + static_cast<std::size_t>(found - known.begin())] = "1";
      return;
    }
    const std::string wanted = without_blanks(name);
    const StateNames::Entry* namesake = nullptr;
    for (const auto& [code, entry] : states_.by_code) {
      const std::string state = without_blanks(entry.state);
      const auto names_mover = [&](std::string_view mover) {
        return wanted == fmt::format("{}({})", state, mover) &&
               (entry.mover.empty() || entry.mover == mover);
      };
      if (names_mover("first") || names_mover("second") ||
          (wanted == state && (!entry.is_shared || entry.is_default))) {
        std::ranges::transform(code, values_.begin(),
                               [](std::int64_t value) { return std::to_string(value); });
        counts_second_register_ = !states_.second_register.empty();
        if (counts_second_register_) {
          code_ = code[1];
          values_[1] = "0";
        }
        return;
      }
      if (wanted.substr(0, wanted.find('(')) == state) namesake = &entry;
      known.push_back(entry.state);
    }
    if (namesake == nullptr)
      fail("play reaches no state named '{}'{}", name, did_you_mean(name, known));
    if (!namesake->is_shared)
      fail("only the {} player moves in {}", namesake->mover, namesake->state);
    fail("both players can move in {0}; write '{0} (first):' or '{0} (second):'", namesake->state);
  }

  void read_in_order(const std::string& typed, std::size_t columns) {
    const std::string text = with_plain_dots(typed);
    std::vector<std::string> entries;
    for (std::size_t first = 0, end = 0; first <= text.size(); first = end + 1) {
      end = find_outside_brackets(text, ",", first);
      entries.push_back(ascii::trimmed(text.substr(first, end - first)));
    }
    if (entries.size() == 1 && columns > 1 && !text.empty() &&
        text.find_first_not_of("0123456789_^. \t") == std::string::npos) {
      entries.clear();
      std::istringstream words(text);
      for (std::string word; words >> word;) entries.push_back(word);
    }
    for (const std::string& entry : std::span(entries).subspan(1)) {
      if (entry.starts_with('0') && ascii::is_digit(entry[1]))
        fail("'{}' would be a coordinate of its own; write a thousand as 1000 or 1_000", entry);
    }
    if (entries.back() == "..." || entries.back() == "..") {
      entries.pop_back();
      entries.resize(std::max(entries.size(), columns), "0");
    }
    if (entries.size() != columns) {
      throw Error(
          fmt::format("{} has {} entries, but the game has {} {}{}", option_, entries.size(),
                      columns, columns == game_.dimension() ? "coordinates" : "registers",
                      entries.size() < columns ? "; end with ',...' to leave the rest 0" : ""));
    }
    std::ranges::move(entries, values_.begin());
  }

  // A name may hold any letter, so it is found by trying the game's own, and a value runs up to the
  // next name.
  void read_by_name(std::string_view text, std::size_t columns) {
    std::vector<std::string> names = game_.coordinates();
    // The second coordinate of the residue encoding may be given whole, or by its register.
    if (!states_.second_register.empty() &&
        (counts_second_register_ || text.find(names[1]) == std::string_view::npos)) {
      names[1] = states_.second_register;
      counts_second_register_ = true;
    }
    for (std::size_t i = 0; i < names.size(); ++i) spellings_.emplace(names[i], i);
    for (const auto spell : {name_text, quoted_name}) {
      for (std::size_t i = 0; i < names.size(); ++i) spellings_.emplace(spell(names[i]), i);
    }
    // A later register called n has been renamed, and must not be taken for the input.
    if (!spellings_.contains("n_2")) spellings_.emplace("n", 0);
    for (const auto& [spelling, column] : spellings_)
      longest_ = std::max(longest_, spelling.size());

    std::vector<bool> is_given(names.size());
    while (!text.empty()) {
      const std::optional<Name> name = name_at(text);
      if (!name) refuse_entry(text);
      const std::string& spelling = names[name->column];
      if (name->column >= columns) fail("'{}' is set by the state before the colon", spelling);
      if (is_given[name->column]) fail("'{}' is given twice", spelling);
      is_given[name->column] = true;
      text = past_blanks(text.substr(name->length));
      const std::size_t end = end_of_value(text);
      if (end == 0 || text.find('=') < end) fail("'{}' needs a value", spelling);
      values_[name->column] = ascii::trimmed(text.substr(0, end));
      text = past_blanks(text.substr(end));
      if (text.starts_with(',')) text = past_blanks(text.substr(1));
    }
  }

  static std::string_view past_blanks(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t\n"), text.size()));
  }

  // The longest name that the text starts with, and that "=" follows.
  std::optional<Name> name_at(std::string_view text) const {
    std::optional<Name> name;
    for (std::size_t equals = text.find('='); equals != std::string_view::npos;
         equals = text.find('=', equals + 1)) {
      const std::string spelling = ascii::trimmed(text.substr(0, equals));
      if (spelling.size() > longest_) break;
      if (const auto found = spellings_.find(spelling); found != spellings_.end())
        name = Name{found->second, equals + 1};
    }
    return name;
  }

  // At a comma or the next name. If an unknown name comes first, before that word.
  std::size_t end_of_value(std::string_view text) const {
    const std::size_t equals = text.find('=');
    std::size_t last_blank = 0;
    for (std::size_t end = 0;; ++end) {
      end = find_outside_brackets(text, ", \t\n", end);
      if (end > equals && last_blank > 0) return last_blank;
      if (end == text.size() || text[end] == ',') return end;
      const std::string_view rest = past_blanks(text.substr(end));
      if (name_at(rest)) return end;
      if (!rest.starts_with('=')) last_blank = end;
    }
  }

  [[noreturn]] void refuse_entry(std::string_view text) const {
    const std::size_t end = find_outside_brackets(text, ",=");
    const std::string name = ascii::trimmed(text.substr(0, end));
    if (!text.substr(end).starts_with('='))
      fail("'{}' needs a name, as the other entries have", name);
    fail("no coordinate is named '{}'{}", name,
         name.find(':') != std::string::npos && states_.registers == 0
             ? "; only a program has states"
             : did_you_mean(name, game_.coordinates()));
  }

  const Game& game_;
  const StateNames& states_;
  std::string_view option_;
  std::vector<std::string> values_;
  std::map<std::string, std::size_t> spellings_;  // of the names, with their columns
  std::size_t longest_ = 0;
  bool counts_second_register_ = false;  // values_[1] is not yet the whole coordinate
  std::int64_t code_ = 0;
};

}  // namespace

TypedPosition parse_position(std::string_view text, const Game& game, std::string_view option) {
  TypedPosition position;
  for (const std::string& value : PositionReader(game, option).read(text)) {
    position.ranges.push_back(parse_range(value, option));
    position.is_range.push_back(with_plain_dots(value).find("..") != std::string::npos);
  }
  return position;
}

std::vector<OpenRange> parse_domain(std::string_view text, const Game& game,
                                    std::string_view option) {
  std::vector<OpenRange> domain;
  for (const std::string& value : PositionReader(game, option).read(text))
    domain.push_back(parse_open_range(value, option));
  return domain;
}

}  // namespace vecgame
