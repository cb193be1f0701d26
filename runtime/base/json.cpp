#include "runtime/base/json.hpp"

#include <cmath>
#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/format.h>
#include <vecgame/error.hpp>

#include "runtime/base/ascii.hpp"
#include "runtime/base/decimal.hpp"

namespace vecgame {
namespace {

using Json = nlohmann::json;

// Copying or printing a value recurses, so its depth must be bounded.
constexpr std::size_t max_depth = 16;

// Sees what the parsed value no longer shows: repeated keys, and the digits of a fraction.
class Validator final : public nlohmann::json_sax<Json> {
 public:
  explicit Validator(const Source& source) : source_(source) {}

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool number_float(number_float_t value, const string_t& text) override {
    const bool seems_whole =
        value == std::trunc(value) && std::abs(value) <= static_cast<double>(max_exact_double);
    if (seems_whole && !whole_value(std::string_view(text).substr(text.starts_with('-') ? 1 : 0)))
      refuse(fmt::format("{:.40} is not exactly a whole number", text));
    return true;
  }

  bool key(string_t& key) override {
    if (!keys_.back().insert(keys_.size() == 1 ? ascii::lower_case(key) : key).second)
      refuse(fmt::format("the key {:.40} appears twice", json_text(key)));
    return true;
  }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const Json::exception& error) override {
    source_.fail(byte - 1, fmt::format("this is not JSON: {}", reason_of(error)));
  }

 private:
  bool open() {
    if (keys_.size() > max_depth) refuse("the brackets are nested too deeply");
    keys_.emplace_back();
    return true;
  }

  bool close() {
    keys_.pop_back();
    return true;
  }

  [[noreturn]] void refuse(std::string_view reason) const {
    throw Error(fmt::format("{}: error: {}", source_.name(), reason));
  }

  const Source& source_;
  std::vector<boost::unordered_flat_set<std::string>> keys_;  // for each open bracket
};

}  // namespace

Json parse_json(const Source& source) {
  Validator validator(source);
  const std::string_view text = source.text();  // one type of input, so one parser
  Json::sax_parse(text.begin(), text.end(), &validator);
  return Json::parse(text);
}

std::optional<std::string> parse_json_string(std::string_view text) {
  const Json value = Json::parse(text, nullptr, false);
  return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
}

std::string json_text(const Json& value, bool ascii_only) {
  return value.dump(-1, ' ', ascii_only, Json::error_handler_t::replace);
}

std::string_view reason_of(const Json::exception& error) {
  std::string_view message = error.what();
  message = message.substr(0, message.find("; last read"));
  const std::size_t dash = message.find(" - ");
  return message.substr(dash != std::string_view::npos ? dash + 3 : message.find(' ') + 1, 120);
}

}  // namespace vecgame
