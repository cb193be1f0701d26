#include "compiler/driver/starts.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "compiler/driver/numbers.hpp"
#include "compiler/driver/output.hpp"
#include "runtime/text/ascii.hpp"
#include "runtime/text/source.hpp"

namespace vecgame {
namespace {

// Splits at the commas outside brackets, since a name may be STATE(1,2).
std::vector<std::string> split_entries(std::string text) {
  text = ascii::trimmed(text);
  if ((text.starts_with('(') && text.ends_with(')')) ||
      (text.starts_with('[') && text.ends_with(']'))) {
    text = text.substr(1, text.size() - 2);
  }
  std::vector<std::string> entries(1);
  int depth = 0;
  for (const char letter : text) {
    depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
    if (letter == ',' && depth == 0) {
      entries.emplace_back();
    } else {
      entries.back() += letter;
    }
  }
  for (std::string& entry : entries) entry = ascii::trimmed(entry);
  return entries;
}

// The text that is given for each coordinate.
std::vector<std::string> entries_by_name(const std::vector<std::string>& entries,
                                         const Game& game) {
  const std::vector<std::string>& names = game.coordinates();
  std::vector<std::string> ordered(names.size(), "0");
  std::vector<bool> is_given(names.size());
  for (const std::string& entry : entries) {
    const std::size_t equals = entry.rfind('=');
    if (equals == std::string::npos) {
      throw Error(fmt::format("--position: '{}' needs a name, as the other entries have", entry));
    }
    const std::string name(ascii::trimmed(entry.substr(0, equals)));
    const std::size_t column = std::ranges::find(names, name) - names.begin();
    if (column == names.size()) {
      throw Error(fmt::format("--position: no coordinate is named '{}'{}", name,
                              did_you_mean(name, names)));
    }
    if (is_given[column]) throw Error(fmt::format("--position: '{}' is given twice", name));
    is_given[column] = true;
    ordered[column] = entry.substr(equals + 1);
  }
  return ordered;
}

std::vector<std::string> position_entries(const std::string& text, const Game& game) {
  std::vector<std::string> entries = split_entries(text);
  if (text.find('=') != std::string::npos) return entries_by_name(entries, game);
  if (entries.back() == "...") {
    entries.pop_back();
    entries.resize(std::max(entries.size(), game.dimension()), "0");
  }
  if (entries.size() != game.dimension()) {
    throw Error(fmt::format(
        "--position has {} entries, but the game has {} coordinates{}", entries.size(),
        game.dimension(),
        entries.size() < game.dimension() ? "; end with ',...' to leave the rest 0" : ""));
  }
  return entries;
}

std::vector<Range> parse_position(const std::string& text, const Game& game) {
  const std::vector<std::string> entries = position_entries(text, game);
  std::vector<Range> ranges;
  ranges.reserve(entries.size());
  for (const std::string& entry : entries) ranges.push_back(parse_range(entry, "--position"));
  return ranges;
}

}  // namespace

void warn_of_misere_program(const LoadedGame& loaded, bool misere) {
  if (!loaded.program || !misere) return;
  warn(
      "--misere is played on the compiled tuples, where cheating may pay, and not on the program's "
      "own rules");
}

Starts starts_in(const LoadedGame& loaded, Box box, bool is_input, bool misere) {
  warn_of_misere_program(loaded, misere);
  if (misere) return {std::move(box), is_input};
  if (loaded.as_played(box.ranges()) != box.ranges()) return {std::move(box), is_input, &loaded};
  if (loaded.as_played(box.at(0)) != box.at(0)) {
    warn(
        "the state's coordinates vary, so these are positions of the compiled tuples; those with "
        "no state and 0 in the first register have no move");
  }
  return {std::move(box), is_input};
}

Box read_position(const Arguments& arguments, const Game& game) {
  return {game, parse_position(arguments.text("--position"), game)};
}

Starts read_starts(const Arguments& arguments, const LoadedGame& loaded,
                   std::optional<Range> fallback) {
  if (arguments.has("--position")) {
    if (arguments.has("--n")) throw Error("give --n or --position, not both");
    return starts_in(loaded, read_position(arguments, loaded.game), false,
                     arguments.has("--misere"));
  }
  if (!arguments.has("--n") && !fallback) throw Error("--n or --position is required; see --help");
  const Range inputs = arguments.has("--n") ? parse_range(arguments.text("--n"), "--n") : *fallback;
  if (loaded.program && inputs.first == 0) throw Error("--n: a program's input is at least 1");
  return starts_in(loaded, {loaded.game, inputs}, true, arguments.has("--misere"));
}

Places read_places(const Arguments& arguments, const Game& game, const Starts& starts) {
  if (starts.is_input) return {starts.box, true, {"n"}, {starts.box.size()}};
  Places places{starts.box, false, game.coordinates()};
  const std::vector<std::string> entries = position_entries(arguments.text("--position"), game);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const auto [first, last] = starts.box.ranges()[i];
    if (entries[i].find("..") != std::string::npos) places.shape.push_back(last - first + 1);
  }
  return places;
}

Starts read_one_start(const Arguments& arguments, const LoadedGame& loaded) {
  Starts starts = read_starts(arguments, loaded);
  if (starts.box.size() > 1) throw Error("this command takes one position, not a range");
  return starts;
}

}  // namespace vecgame
