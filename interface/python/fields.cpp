#include "interface/python/fields.hpp"

#include <algorithm>
#include <set>

#include <nanobind/stl/string.h>

#include "runtime/base/big_int.hpp"

namespace vecgame::python {
namespace {

// Under these keys, a list of integers is a position or a move.
bool holds_points(std::string_view key) {
  static const std::set<std::string_view> keys{
      "add",  "counterexample", "domain", "drawing_moves",   "from",    "holds_to",
      "line", "position",       "rays",   "registers",       "remove",  "sectors",
      "to",   "tuple",          "tuples", "undecided_moves", "weights", "winning_moves"};
  return keys.contains(key);
}

// The JSON spells an integer beyond 2^53 as a string. Under these keys, digits may be a user's
// text.
bool holds_text(std::string_view key) {
  static const std::set<std::string_view> keys{"claim", "coordinate", "coordinates", "define",
                                               "label", "labels",     "where"};
  return keys.contains(key);
}

bool is_integer(std::string_view text) {
  const std::size_t first = text.starts_with('-') ? 1 : 0;
  return text.size() > first &&
         text.find_first_not_of("0123456789", first) == std::string_view::npos;
}

// Python refuses to read a long integer in decimal, but not in hexadecimal.
nanobind::object long_integer(const std::string& decimal) {
  const BigInt number(decimal);
  const std::string digits = (number < 0 ? "-" : "") + BigInt(abs(number)).str(0, std::ios::hex);
  return nanobind::steal(PyLong_FromString(digits.c_str(), nullptr, 16));
}

}  // namespace

nanobind::object to_fields(const nlohmann::json& value, std::string_view key) {
  if (value.is_number_integer()) return nanobind::int_(value.get<std::int64_t>());
  if (value.is_boolean()) return nanobind::bool_(value.get<bool>());
  if (value.is_string()) {
    const auto& text = value.get_ref<const std::string&>();
    return is_integer(text) && !holds_text(key) ? long_integer(text) : nanobind::cast(text);
  }
  if (value.is_array()) {
    nanobind::list entries;
    for (const nlohmann::json& entry : value) entries.append(to_fields(entry, key));
    const bool is_point = !value.empty() && !value[0].is_structured() && holds_points(key);
    return is_point ? nanobind::object(nanobind::tuple(entries)) : entries;
  }
  if (value.is_null()) return nanobind::none();
  nanobind::dict members;
  for (const auto& [name, member] : value.items())
    members[name == "from" ? "from_" : name.c_str()] = to_fields(member, name);
  return members;
}

}  // namespace vecgame::python
