// What a structured program has in place of the syntax of other languages.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace vecgame::syntax {

struct Foreign {
  std::size_t offset = 0;
  std::string message;
  std::size_t end = 0;    // reading goes on no earlier than here
  bool is_final = false;  // it opens a block without a brace, so the rest cannot be read
};

// `text` begins with a statement or a heading that has a syntax error at `error`. Only such text is
// looked at, so no word is reserved. The result's offsets are in `text` too.
std::optional<Foreign> find_foreign(std::string_view text, std::size_t error);

// Advice for a call of an unknown function such as `pow`, or nothing.
std::string_view in_place_of_function(std::string_view name);

}  // namespace vecgame::syntax
