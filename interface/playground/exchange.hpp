// One request from the page, and its reply as it grows.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "interface/playground/answer.hpp"
#include "interface/api/starts.hpp"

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
  Value choice(const char* field,
               std::initializer_list<std::pair<const char*, Value>> choices) const {
    for (const auto& [word, value] : choices) {
      if (text(field) == word) return value;
    }
    throw Error(fmt::format("there is no such {}", field));
  }

  InputFile file() const {
    return {.name = text("name"), .text = text("text"), .is_name_stale = true};
  }
  std::optional<Encoding> encoding() const;
  LoadedGame load(SourceTuples* source_tuples = nullptr) const;
  // `fallback` serves when neither inputs nor a position are given.
  Starts starts(const LoadedGame& loaded, std::optional<Range> fallback = std::nullopt) const;
  Starts one_start(const LoadedGame& loaded) const;
  Budget budget() const;
  Question question(const Game& game, const Starts& starts) const;
  // The program in whose terms play is shown, if any.
  const Program* told_program(const LoadedGame& loaded) const;

  const Output& output() const { return output_; }
  // What has been written so far, which leaves the reply.
  std::string take_text() { return std::exchange(text_, {}); }
  void give(const JsonObject& data) { data_ = data.value(); }
  std::string reply(Status status) const;

 private:
  template <class Value>
  Value read(const char* field) const try {
    return fields_.at(field).get<Value>();
  } catch (const nlohmann::json::exception&) {
    throw Error(fmt::format("{} is missing, or of the wrong kind", field));
  }

  nlohmann::json fields_;
  Progress progress_;
  Output output_;
  std::string text_;
  std::vector<std::string> remarks_;
  Json data_;
};

}  // namespace vecgame::playground
