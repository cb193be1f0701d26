// JSON is only written here, and some results are too long to build as a tree, so values are text.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/big_int.hpp"
#include "runtime/base/decimal.hpp"

namespace vecgame {

class Json {
 public:
  Json() = default;  // null
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}

  // Like exact().
  template <std::integral Number>
  Json(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      text_ = number ? "true" : "false";
    } else if constexpr (std::is_signed_v<Number>) {
      text_ = json_integer(number);
    } else {
      *this = exact(number);
    }
  }

  template <class Item>
  Json(const std::vector<Item>& items) : text_("[") {
    for (const Item& item : items)
      text_.append(text_.size() > 1 ? "," : "").append(Json(item).text_);
    text_ += ']';
  }

  // Text that is JSON already.
  static Json verbatim(std::string text) {
    Json value;
    value.text_ = std::move(text);
    return value;
  }

  // A number, or past 2^53 a decimal string, since many readers of JSON would round it.
  static Json exact(const BigInt& number);

  const std::string& text() const { return text_; }

 private:
  std::string text_ = "null";
};

class JsonObject {
 public:
  JsonObject& add(std::string_view key, const Json& value) {
    members_.append("," + Json(key).text() + ":").append(value.text());
    return *this;
  }

  JsonObject& add(const JsonObject& others) {
    members_ += others.members_;
    return *this;
  }

  Json value() const { return Json::verbatim("{" + members_.substr(1) + "}"); }

  // On a line of its own.
  std::string text() const { return value().text() + '\n'; }

  // The end of an object whose first members were written by hand.
  std::string tail() const { return members_ + "}\n"; }

 private:
  std::string members_;  // each after a comma
};

}  // namespace vecgame
