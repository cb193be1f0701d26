#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"
#include "runtime/base/json.hpp"
#include "runtime/claim/names.hpp"
#include "runtime/formats/readers.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame::formats {
namespace {

using Json = nlohmann::json;

// The members of the outer object, under keys in lower case.
Json members_of(Json file) {
  const std::vector<std::string> known{"version", "coordinates", "expect",  "range",
                                       "tuples",  "labels",      "symmetry"};
  Json members = Json::object();
  for (const auto& [written, value] : file.items()) {
    const std::string key = ascii::lower_case(written);
    if (std::ranges::count(known, key) > 0 || key == "modulus" || key == "define") {
      if (!value.is_null()) members[key] = std::move(value);
    } else if (const std::string hint = did_you_mean(key, known); !hint.empty()) {
      throw Error(fmt::format("unknown key {}{}", quote(written), hint));
    }
  }
  return members;
}

std::int64_t whole_number(const Json& value, std::string_view place) {
  std::optional<std::int64_t> number;
  if (value.is_number_unsigned()) {
    if (value.get<std::uint64_t>() <= std::uint64_t{max_entry}) number = value.get<std::int64_t>();
  } else if (value.is_number_integer()) {
    if (value.get<std::int64_t>() >= -max_entry) number = value.get<std::int64_t>();
  } else if (value.is_number_float()) {
    // Some programs write 1.0. A large one may have been rounded already.
    constexpr double max_float = 1e9;
    if (const auto real = value.get<double>();
        std::abs(real) <= max_float && real == std::trunc(real))
      number = value.get<std::int64_t>();
  } else if (value.is_string()) {
    const Source digits("", value.get_ref<const std::string&>());
    Scanner scanner(digits);
    if (const auto read = scanner.take_number(); scanner.at_end()) number = read;
  }
  if (number) return *number;
  throw Error(fmt::format("{} holds {:.40}, which is not a whole number of size at most 10^18",
                          place, json_text(value, true)));
}

Tuple whole_numbers(const Json& array, std::string_view place) {
  if (!array.is_array()) throw Error(fmt::format("{} must be an array of numbers", place));
  Tuple numbers;
  for (const Json& value : array) numbers.push_back(whole_number(value, place));
  return numbers;
}

std::vector<std::string> texts(const Json& file, const std::string& key) {
  const Json array = file.value(key, Json::array());
  const auto is_text = [](const Json& value) { return value.is_string() || value.is_null(); };
  if (!array.is_array() || !std::all_of(array.begin(), array.end(), is_text)) {
    throw Error(fmt::format("\"{}\" must be an array of strings", key));
  }
  std::vector<std::string> result;
  for (const Json& value : array) result.push_back(value.is_null() ? "" : value.get<std::string>());
  return result;
}

// The modulus is only a hint, so anything but a whole number is passed over.
std::optional<std::int64_t> hint_in(const Json& file) try {
  return whole_number(file.value("modulus", Json()), "the hint");
} catch (const Error&) {
  return std::nullopt;
}

// As in a file of rows, whatever is no sound definition is passed over.
std::vector<std::string> definitions_in(const Json& file, const std::string& name,
                                        std::vector<std::string>& warnings) {
  Definitions definitions;
  for (const Json& item : file.value("define", Json::array())) {
    try {
      define(definitions, item.is_string() ? item.get<std::string>() : json_text(item));
    } catch (const Error& error) {
      warnings.push_back(fmt::format("{}: warning: {}:\n{}", name, bad_definition, error.what()));
    }
  }
  return texts_of(definitions);
}

Game game_of(const Json& file) {
  if (file.value("version", Json(1)) != 1) throw Error("only \"version\": 1 can be read");
  if (file.contains("symmetry")) throw Error("JSON lists every tuple, and takes no \"symmetry\"");
  if (!file.contains("tuples") || !file["tuples"].is_array()) {
    throw Error("expected \"tuples\": an array of arrays of numbers");
  }
  std::vector<Tuple> tuples;
  for (const Json& row : file["tuples"]) {
    tuples.push_back(whole_numbers(row, fmt::format("tuple {}", tuples.size() + 1)));
  }
  std::vector<std::string> coordinates = texts(file, "coordinates");
  if (coordinates.empty() && tuples.empty()) throw Error("there are no tuples");
  if (coordinates.empty()) coordinates.resize(tuples.front().size());
  Game game(std::move(coordinates), std::move(tuples), texts(file, "labels"));

  const Json expect = file.value("expect", Json(""));
  if (!expect.is_string()) throw Error("\"expect\" must be a string");
  game.expect = expect.get<std::string>();
  if (file.contains("range")) {
    const Tuple ends = whole_numbers(file["range"], "\"range\"");
    if (ends.size() != 2 || ends[0] < 0 || ends[1] < ends[0]) {
      throw Error("\"range\" must be [first, last], going upwards from 0 or more");
    }
    game.range = {ends[0], ends[1]};
  }
  game.modulus = hint_in(file);
  return game;
}

}  // namespace

Game read_json(const Source& source, std::vector<std::string>& warnings) {
  Json file = parse_json(source);
  try {
    const Json members = members_of(std::move(file));
    Game game = game_of(members);
    game.definitions = definitions_in(members, source.name(), warnings);
    const auto takes = [](const Tuple& tuple) { return std::ranges::min(tuple) < 0; };
    if (const auto endless = std::ranges::find_if_not(game.tuples(), takes);
        endless != game.tuples().end()) {
      warnings.push_back(fmt::format("{}: warning: the tuple {} {}", source.name(),
                                     tuple_text(*endless), endless_move));
    }
    return game;
  } catch (const Error& error) {
    throw Error(fmt::format("{}: error: {}", source.name(), error.what()));
  }
}

}  // namespace vecgame::formats
