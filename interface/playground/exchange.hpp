// One request from the page, and its reply as it grows.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>
#include <vecgame/requests.hpp>

#include "interface/playground/answer.hpp"
#include "interface/report/output/json.hpp"
#include "interface/report/output/output.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame::playground {

// A field may have come from a link, so each reader throws Error if it is missing or makes no
// sense.
class Exchange {
 public:
  Exchange(const std::string& request, Progress progress);
  Exchange(const Exchange&) = delete;

  bool has(const char* field) const;
  bool flag(const char* field) const { return has(field) && read<bool>(field); }
  std::string text(const char* field) const { return read<std::string>(field); }
  std::vector<std::string> texts(const char* field) const;
  std::int64_t number(const char* field, Range allowed) const;
  std::vector<int> numbers(const char* field, Range allowed) const;

  template <class Value>
  Value choice(const char* field, const Choices<Value>& choices) const {
    for (const auto& [word, value] : choices) {
      if (text(field) == word) return value;
    }
    throw Error(fmt::format("there is no such {}", field));
  }

  LoadRequest source();
  Game load() { return vecgame::load(source()); }

  Starts starts(const Game& game) const;

  // One that takes the place of the text's own.
  std::optional<Text> claim() const {
    return has("expect") ? std::optional(Text{text("expect"), "claim"}) : std::nullopt;
  }

  SolveOptions options();

  // How the play of a failed claim is shown. JSON has none.
  std::optional<Detail> detail() const;

  const Output& output() const { return output_; }
  void give(const JsonObject& data) { data_ = data.value(); }
  std::string reply(Status status) const;

 private:
  template <class Value>
  Value read(const char* field) const try {
    return fields_.at(field).get<Value>();
  } catch (const nlohmann::json::exception&) {
    throw Error(fmt::format("{} is missing, or of the wrong kind", field));
  }

  void warn(std::string_view message);

  nlohmann::json fields_;
  Progress progress_;
  Output output_;
  std::string text_;
  std::vector<std::string> remarks_;
  Json data_;
};

std::string reply_text(const char* status, const std::string& text,
                       const std::vector<std::string>& remarks = {}, const Json& data = {});

}  // namespace vecgame::playground
