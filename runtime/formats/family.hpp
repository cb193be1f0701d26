// Families of tuples, such as `(-s, -t) for s in 0..3, t in 0..s if s + t > 0`.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/claim/formula.hpp"
#include "runtime/formats/scanner.hpp"

namespace vecgame::formats {

class Listing;

// For all the families of a file together. Only very long numbers or expressions reach the time.
inline constexpr std::uint64_t max_family_values = 20'000'000;
inline constexpr std::chrono::seconds max_family_time{10};

// An expression in a family's variables, and where it was written.
struct PlacedFormula {
  Scanner place;
  Formula formula;
  std::string_view text = "0";
};

struct Family {
  // Its range may use the variables before it.
  struct Variable {
    std::string name;
    PlacedFormula first;
    std::optional<PlacedFormula> last;  // null if the range is open
  };

  // The first variable whose range has no end, or null.
  const Variable* open_variable() const;

  Scanner place;
  std::vector<std::vector<PlacedFormula>> tuples;
  std::vector<Variable> variables;
  std::optional<PlacedFormula> condition;
  std::string label;
  bool is_subtracted = false;  // its entries are the amounts to take
};

// Whether the line says `for NAME in` before its comment, as a title or a label also may.
bool has_for_clause(Scanner line);

// Whether the line is a family without a mistake.
bool is_valid_family(const Scanner& line, const Listing& listing);

// Whether it is that, or has a `for` clause after what can only be a tuple.
bool is_meant_as_family(const Scanner& line, const Listing& listing);

Family read_family(Scanner line, const Listing& listing);

// Whether the line starts as `subtract {1, 3, 4}` does.
bool is_subtraction_set(Scanner line);

void read_subtraction_set(Scanner line, Listing& listing);

// Adds the family's tuples, with its label. The last variable varies fastest. An open family is
// added as it is.
void expand(const Family& family, Listing& listing);

}  // namespace vecgame::formats
