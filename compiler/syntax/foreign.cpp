#include "compiler/syntax/foreign.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"

namespace vecgame::syntax {
namespace {

// Longer text is not quoted in a message.
constexpr std::size_t max_word = 40;

struct Advice {
  std::string_view spellings;  // apart by spaces
  std::string_view ours;
};

constexpr std::string_view for_advice = "write 'for i in 1..n { ... }', which includes both ends";
constexpr std::string_view choice_advice =
    "write 'first chooses x in 1..n' or 'second chooses x in 1..n'";
constexpr std::string_view ending_advice = "end the game with 'accept' or 'reject'";

constexpr std::array for_first_words{
    Advice{"elif elsif elseif", "write '} else if CONDITION {'"},
    Advice{"do loop repeat until", "write 'while CONDITION { ... }', or 'while true' with 'break'"},
    Advice{"foreach", for_advice},
    Advice{"switch match case unless", "write 'if CONDITION { ... } else if CONDITION { ... }'"},
    Advice{"choose chooses pick picks guess", choice_advice},
    Advice{"win lose exit halt", ending_advice},
    Advice{"end endif endwhile done fi", "a block ends with '}'"},
    Advice{"pass", "an empty block is '{ }'"},
};

// Longer signs come before those that they contain.
constexpr std::array for_signs{
    Advice{"**", "write '^' for a power, as in 'x ^ 2'"},
    Advice{"//", "a comment starts with '#', and '/' divides and rounds down"},
    Advice{"/*", "a comment starts with '#'"},
    Advice{"===", "write '=='"},
    Advice{"!== <> ~=", "write '!='"},
    Advice{"=>", "write '>='"},
    Advice{"=<", "write '<='"},
    Advice{":=", "write 'let x = 1' for a new variable, and 'x = 1' afterwards"},
    Advice{">>", "divide by a power of two, as in 'x / 2'"},
    Advice{"<<", "multiply by a power of two, as in 'x * 2'"},
    Advice{"^=", "write 'x = x ^ y' for a power, or 'x = xor(x, y)'"},
    Advice{"..= ... ..<", "write 'A..B', which includes both ends"},
    Advice{"&", "write 'and', or 'x % 2' for the last bit"},
    Advice{"|", "write 'or'"},
    Advice{"?", "write 'if CONDITION { ... } else { ... }'"},
    Advice{"[", "a variable holds one whole number"},
};

constexpr std::array for_functions{
    Advice{"pow power", "write '^' for a power, as in 'x ^ 2'"},
    Advice{"sqrt isqrt", "use 'is_square(x)', or a loop such as 'while r * r < x { r += 1 }'"},
    Advice{"abs", "subtraction stops at 0, so the distance of a and b is '(a - b) + (b - a)'"},
    Advice{"int floor", "every value is a whole number, and '/' rounds down"},
    Advice{"mod", "write '%' for a remainder, as in 'x % 2'"},
    Advice{"range", "write 'A..B', which includes both ends"},
    Advice{"print printf println", "a program prints nothing, but its trace shows every variable"},
    Advice{"exit", ending_advice},
};

std::vector<std::string_view> spellings_in(std::string_view list) {
  std::vector<std::string_view> spellings;
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = std::min(list.find(' ', start), list.size());
    spellings.push_back(list.substr(start, end - start));
    start = end + 1;
  }
  return spellings;
}

bool is_among(std::string_view word, std::string_view list) {
  return std::ranges::count(spellings_in(list), word) > 0;
}

std::string_view advice_for(std::string_view word, const auto& table) {
  for (const Advice& advice : table) {
    if (is_among(word, advice.spellings)) return advice.ours;
  }
  return {};
}

bool is_in_word(char letter) {
  return ascii::is_letter_or_digit(letter) || letter == '_' || letter == '\'';
}

// The word that starts at `offset`, after any spaces. If there is none, it is empty and lies there.
std::string_view word_from(std::string_view text, std::size_t offset) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t", offset), text.size()));
  text = text.substr(0, max_word);
  return {text.begin(), std::ranges::find_if_not(text, is_in_word)};
}

// One statement with an error.
class BrokenLine {
 public:
  BrokenLine(std::string_view text, std::size_t error)
      : line_(text.substr(0, text.find_first_of("\n#", error))),
        error_(error),
        first_(word_from(line_, 0)),
        second_(word_from(line_, end_of(first_))) {}

  std::optional<Foreign> by_first_words() const {
    if (is_among(first_, "def function func fun void int bool") && sign_after(second_) == '(') {
      const std::string ours = second_ == "main" ? "main(n)" : fmt::format("fn {}(a, b)", second_);
      return whole(
          fmt::format("expected 'fn' or 'main', found '{}'; write '{} {{ ... }}'", first_, ours));
    }
    if (first_ == "for" && (sign_after(first_) == '(' || !has_range()))
      return whole(fmt::format("a 'for' loop takes a range; {}", for_advice));
    if (is_among(first_, "first second") && !second_.empty() && second_ != "chooses")
      return whole(fmt::format("expected 'chooses', found '{}'; {}", second_, choice_advice));
    if (is_among(first_, "var const int long unsigned bool auto local val") && !second_.empty())
      return whole(fmt::format("'{}' declares nothing; write 'let {} = ...'", first_, second_));
    if (first_ == "let" && second_ == "mut" && !word_from(line_, end_of(second_)).empty())
      return whole("every variable can be assigned; write 'let x = ...' without 'mut'");
    const std::string_view ours = advice_for(first_, for_first_words);
    if (ours.empty() || (error_ > 0 && sign_after(first_) != '(')) return std::nullopt;
    return whole(fmt::format("there is no '{}'; {}", first_, ours));
  }

  std::optional<Foreign> by_counting() const {
    for (const std::string_view sign : {"++", "--"}) {
      const std::optional<std::size_t> at = find_sign(sign);
      if (!at) continue;
      std::size_t start = *at;
      while (start > 0 && *at - start < max_word && is_in_word(line_[start - 1])) --start;
      const std::string_view name = word_from(line_, start < *at ? start : *at + 2);
      return Foreign{*at, fmt::format("there is no '{}'; write the statement '{} {}= 1'", sign,
                                      name.empty() ? "x" : name, sign[0])};
    }
    return std::nullopt;
  }

  std::optional<Foreign> by_sign() const {
    for (const auto& [spellings, ours] : for_signs) {
      for (const std::string_view sign : spellings_in(spellings)) {
        if (const std::optional<std::size_t> at = find_sign(sign))
          return Foreign{*at, fmt::format("there is no '{}'; {}", sign, ours),
                         sign == "//" ? comment_end() : 0, sign == "/*"};
      }
    }
    return std::nullopt;
  }

  std::optional<Foreign> by_what_is_found() const {
    const std::string_view word = word_from(line_, error_);
    const char sign = error_ < line_.size() ? line_[error_] : '\n';
    const bool opens_block = is_among(first_, "if while for") || line_.starts_with('}');
    if (opens_block && (sign == ':' || is_among(word, "then do"))) {
      return Foreign{error_, "a block stands in braces, as in 'while x > 0 { x -= 1 }'", 0, true};
    }
    if (opens_block && is_among(word, "accept reject return break continue"))
      return Foreign{error_, fmt::format("even one statement stands in braces: '{{ {} }}'", word)};
    if (is_among(first_, "fn main") && sign == ':' && is_blank_after(error_))
      return Foreign{error_, "a function stands in braces, as in 'main(n) { accept }'", 0, true};
    if (is_among(first_, "let fn main") && (sign == ':' || line_.substr(error_).starts_with("->")))
      return Foreign{error_, "every value is a whole number, so no type is written"};
    if (first_ == "let" && error_ >= end_of(second_) && !second_.empty() &&
        line_.substr(0, error_).find('=') == std::string_view::npos && is_among({&sign, 1}, "\n ;"))
      return Foreign{error_, fmt::format("a variable needs a value, as in 'let {} = 0'", second_)};
    if (sign == ',' && (first_ == "let" || first_ == "for" || second_ == "chooses"))
      return Foreign{error_, "each variable needs a statement of its own"};
    if (error_ > 0 && word == "mod") return Foreign{error_, "write '%' for a remainder"};
    if (error_ > 0 && word == "div") return Foreign{error_, "write '/', which rounds down"};
    return std::nullopt;
  }

 private:
  std::size_t end_of(std::string_view word) const {
    return static_cast<std::size_t>(word.data() - line_.data()) + word.size();
  }

  char sign_after(std::string_view word) const {
    const std::size_t next = line_.find_first_not_of(" \t", end_of(word));
    return word.empty() || next == std::string_view::npos ? '\n' : line_[next];
  }

  bool is_blank_after(std::size_t offset) const {
    return line_.find_first_not_of(" \t", offset + 1) == std::string_view::npos;
  }

  std::size_t heading_end() const { return std::min(line_.find_first_of("{}"), line_.size()); }

  bool has_range() const {
    return line_.substr(0, heading_end()).find("..") != std::string_view::npos;
  }

  // After a statement, `//` may be a division in a line that goes on to open or close a block.
  std::size_t comment_end() const { return error_ == 0 ? line_.size() : 0; }

  // Where the sign stands, if the error is in it or just after it. An unknown statement has its
  // error at its first word, so there the sign may follow that.
  std::optional<std::size_t> find_sign(std::string_view sign) const {
    const std::size_t place = error_ == 0 ? end_of(word_from(line_, end_of(first_))) : error_;
    const std::size_t found = line_.find(sign, place - std::min(place, sign.size() - 1));
    return found <= place ? std::optional(found) : std::nullopt;
  }

  // A mistake that takes up the statement, as far as its block.
  Foreign whole(std::string message) const {
    const std::size_t last = line_.find_last_not_of(" \t");
    const bool has_block = heading_end() < line_.size() && line_[heading_end()] == '{';
    return {0, std::move(message), has_block && first_ == "for" ? heading_end() : 0,
            line_[last] == ':'};
  }

  std::string_view line_;
  std::size_t error_;
  std::string_view first_;
  std::string_view second_;
};

}  // namespace

std::optional<Foreign> find_foreign(std::string_view text, std::size_t error) {
  const BrokenLine line(text, error);
  for (const auto guess : {&BrokenLine::by_first_words, &BrokenLine::by_counting,
                           &BrokenLine::by_sign, &BrokenLine::by_what_is_found}) {
    if (std::optional<Foreign> found = (line.*guess)()) return found;
  }
  return std::nullopt;
}

std::string_view in_place_of_function(std::string_view name) {
  return advice_for(name, for_functions);
}

}  // namespace vecgame::syntax
