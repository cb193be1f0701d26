// The words of a tuple file: numbers, names and quoted text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/source.hpp"

namespace vecgame::formats {

// The values of one entry: several if it was written with '/'.
using Alternatives = std::vector<std::int64_t>;

// A cursor over a stretch of a source. A copy is a bookmark, which makes looking ahead free.
class Scanner {
 public:
  explicit Scanner(const Source& source) : source_(&source), rest_(source.text()) {}

  std::string_view rest() const { return rest_; }
  bool at_end() const { return rest_.empty(); }
  bool at_any(std::string_view marks) const;
  bool at_space() const;
  // Generous on purpose: "1O", "--1" and ".5" must reach number() to be refused.
  bool at_number() const;

  // Moves past `length` bytes, or all that are left, and returns a scanner over them.
  Scanner take(std::size_t length);
  Scanner take_line();
  bool accept(std::string_view text);
  Scanner take_digits() { return take(rest_.find_first_not_of("0123456789")); }
  // Passes spaces of all kinds and any of `marks`.
  void skip(std::string_view marks = "");
  // Drops spaces and `marks` from the far end.
  void trim_end(std::string_view marks = "");

  // Passes a whole number, whatever follows it. Stays where it is if there is none.
  std::optional<std::int64_t> take_number();
  // Fails unless a whole number stands here by itself.
  std::int64_t number();
  Alternatives alternatives();
  // Up to a space or a separator, but with any brackets of its own, as in STATE(1,2).
  Scanner word();
  // A word, or a JSON string.
  std::string name();
  // The rest, decoded if it is one JSON string.
  std::string text() const;

  // Fails here if a tuple or a header with this many entries has no room for another.
  void require_room_after(std::size_t coordinates) const;

  const Source& source() const { return *source_; }
  std::size_t offset() const { return rest_.data() - source_->text().data(); }
  [[noreturn]] void fail(std::string_view message) const;

 private:
  const Source* source_;
  std::string_view rest_;
};

// Whether a name that needs no quotes may have this character.
bool is_name_letter(char letter);

// Whether `text` starts as a number does, rightly typed or not.
bool starts_like_number(std::string_view text);

// The JSON string that Scanner::name and Scanner::text decode to `text`. Whatever a terminal would
// obey is escaped.
std::string quote(const std::string& text);

}  // namespace vecgame::formats
