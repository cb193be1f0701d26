#include "runtime/text/json.hpp"

#include <string>

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>
#include <vecgame/error.hpp>

#include "runtime/text/ascii.hpp"

namespace vecgame {
namespace {

using Json = nlohmann::json;

// Copying or printing a value recurses, so its depth must be bounded.
constexpr int max_depth = 16;

}  // namespace

Json parse_json(const Source& source, std::size_t max_objects) {
  const auto refusal = [&](std::string_view reason) {
    return Error(fmt::format("{}: error: {}", source.name(), reason));
  };
  boost::unordered_flat_set<std::string> keys;
  std::size_t objects = 0;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > max_depth) throw refusal("the brackets are nested too deeply");
    if (event == Json::parse_event_t::object_start && ++objects > max_objects) {
      throw refusal("there are too many objects; a tuple is an array of numbers");
    }
    if (event == Json::parse_event_t::key && depth == 1 &&
        !keys.insert(ascii::lower_case(value.get<std::string>())).second) {
      throw refusal(fmt::format("the key {} appears twice", value.dump()));
    }
    return true;
  };
  try {
    return Json::parse(source.text(), watch);
  } catch (const Json::parse_error& error) {
    source.fail(error.byte - 1, fmt::format("this is not JSON: {}", reason_of(error)));
  } catch (const Json::exception& error) {
    throw refusal(reason_of(error));
  }
}

std::string_view reason_of(const Json::exception& error) {
  std::string_view message = error.what();
  message = message.substr(0, message.find("; last read"));
  const std::size_t dash = message.find(" - ");
  return message.substr(dash != std::string_view::npos ? dash + 3 : message.find(' ') + 1, 120);
}

}  // namespace vecgame
