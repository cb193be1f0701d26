// A text that the user wrote, and messages that point into it.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/text.hpp>

namespace vecgame {

inline constexpr std::size_t max_source_bytes = std::size_t{64} << 20;

class Source {
 public:
  // Drops a byte-order mark and turns CRLF and CR into LF. Throws Error if the text is too long or
  // is not UTF-8.
  Source(std::string_view name, std::string_view text);

  explicit Source(const Text& text) : Source(text.name, text.text) {}

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }

  // Counted from 1.
  std::size_t line_of(std::size_t offset) const;
  // Without the spaces around it. The line must exist.
  std::string line_text(std::size_t line) const;

  // "name:line:column: kind: message", then the line, then a caret.
  std::string render(std::size_t offset, std::string_view kind, std::string_view message) const;

  [[noreturn]] void fail(std::size_t offset, std::string_view message) const;

 private:
  std::string name_;
  std::string text_;
  std::vector<std::size_t> line_starts_;
};

// Collects messages, so that one run reports several mistakes.
class Diagnostics {
 public:
  explicit Diagnostics(const Source& source) : source_(source) {}

  // Throws at once when the errors have become too many to be worth reading.
  void error(std::size_t offset, std::string_view message);
  void warning(std::size_t offset, std::string_view message);

  // Throws Error with all the errors, in source order, if there are any.
  void throw_errors() const;
  bool has_errors() const { return !errors_.empty(); }
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  const Source& source_;
  std::vector<std::pair<std::size_t, std::string>> errors_;
  std::vector<std::string> warnings_;
};

// "; did you mean 'x'?" for the candidate closest to `name`, or nothing if none is close.
std::string did_you_mean(std::string_view name, std::span<const std::string> candidates);

}  // namespace vecgame
