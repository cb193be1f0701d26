#include <charconv>
#include <sstream>

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <vecgame/game.hpp>

#include "runtime/game/read_json.hpp"
#include "runtime/text/source.hpp"

namespace vecgame {
namespace {

std::string trimmed(std::string text) {
  absl::StripAsciiWhitespace(&text);
  return text;
}

Tuple read_row(const Source& source, std::size_t offset, std::size_t end) {
  const char* text = source.text().data();
  Tuple tuple;
  for (; offset < end; ++offset) {
    if (absl::ascii_isspace(text[offset])) continue;
    const auto [stop, error] = std::from_chars(text + offset, text + end, tuple.emplace_back());
    if (error == std::errc::invalid_argument ||
        (stop < text + end && !absl::ascii_isspace(*stop))) {
      source.fail(offset, "expected a whole number");
    }
    if (error != std::errc{}) source.fail(offset, "this number is beyond the limit of 10^18");
    offset = stop - text;
  }
  return tuple;
}

Game read_rows(const Source& source) {
  const std::string& text = source.text();
  std::vector<std::string> coordinates;
  std::vector<Tuple> tuples;
  std::vector<std::string> labels;
  std::string expect;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    const std::string line = text.substr(start, end - start);
    const std::size_t hash = std::min(line.find('#'), line.size());
    const std::string comment = trimmed(line.substr(std::min(hash + 1, line.size())));
    if (Tuple tuple = read_row(source, start, start + hash); !tuple.empty()) {
      tuples.push_back(std::move(tuple));
      labels.push_back(comment);
    } else if (comment.starts_with("expect:")) {
      expect = trimmed(comment.substr(comment.find(':') + 1));
    } else if (comment.starts_with("coordinates:")) {
      std::istringstream names(comment.substr(comment.find(':') + 1));
      for (std::string name; names >> name;) coordinates.push_back(name);
    }
  }
  if (tuples.empty()) throw Error(fmt::format("{}: there are no tuples", source.name()));
  if (coordinates.empty()) coordinates.resize(tuples[0].size());
  Game game(std::move(coordinates), std::move(tuples), std::move(labels));
  game.expect = expect;
  return game;
}

}  // namespace

Game read_game(std::string_view text, std::string_view name) {
  const Source source(name, text);
  const std::string content = trimmed(source.text());
  return content.starts_with('{') || content.starts_with('[') ? read_json(source)
                                                              : read_rows(source);
}

}  // namespace vecgame
