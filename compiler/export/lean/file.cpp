#include "compiler/export/lean/file.hpp"

#include <map>
#include <set>
#include <sstream>

#include <fmt/ranges.h>

namespace vecgame::lean {
namespace {

// Joins modules into one text. Imports of Lean's own library must stand at the top of the file, so
// they are collected apart.
class Linker {
 public:
  // The text of a module, after the texts of its imports. A module that was taken before is left
  // out.
  std::string take(const std::string& name) {
    static const std::map<std::string, const char*> modules{
#include <lean_modules.inc>
    };
    if (!taken_.insert(name).second) return "";
    if (!modules.contains(name)) {
      imports_ += fmt::format("import {}\n\n", name);
      return "";
    }
    constexpr std::string_view keyword = "import ";
    std::string text;
    std::istringstream lines(modules.at(name));
    bool is_header = true;
    for (std::string line; std::getline(lines, line);) {
      is_header = is_header && (line.empty() || line.starts_with(keyword));
      if (!is_header) {
        text.append(line).append("\n");
      } else if (!line.empty()) {
        text += take(line.substr(keyword.size()));
      }
    }
    return text + "\n";
  }

  const std::string& imports() const { return imports_; }

 private:
  std::set<std::string> taken_;
  std::string imports_;
};

// Lean cuts a long list in brackets into parts of unknown type, and takes quadratic time over them.
constexpr std::size_t max_items_in_brackets = 64;

std::string game_text(const Game& game) {
  std::vector<std::string> rows;
  rows.reserve(game.tuples().size());
  for (const Tuple& tuple : game.tuples())
    rows.push_back(fmt::format("[{}]", fmt::join(tuple, ", ")));
  std::vector<std::string_view> start(game.dimension(), "0");
  start[0] = "n";
  return fmt::format("def S : List (List Int) :={}\n\ndef start (n : Nat) : List Int := [{}]\n",
                     list_text(rows), fmt::join(start, ", "));
}

}  // namespace

std::string list_text(const std::vector<std::string>& items) {
  return items.size() <= max_items_in_brackets
             ? fmt::format(" [{}{}]", items.empty() ? "" : "\n  ", fmt::join(items, ",\n  "))
             : fmt::format("\n  {} :: []", fmt::join(items, " ::\n  "));
}

std::string write(const File& file, const Game& game) {
  constexpr std::string_view layout =
      R"(/- Written by vecgame for Lean 4.33. To check it, run `lean` on this file.
Read the definitions at the top and the theorem at the end. Lean checks what lies between. -/
{}set_option autoImplicit false

{}/-! ======================================== The proof ======================================== -/

{}section
set_option maxRecDepth 100000
set_option maxHeartbeats 0

{}/-! ======================================= The theorem ======================================= -/

{}
{}
end

#print axioms main
)";
  Linker linker;
  const std::string definitions = linker.take(std::string(file.definitions));
  const std::string proofs = linker.take(std::string(file.proofs));
  return fmt::format(layout, linker.imports(), definitions, proofs, file.hints, game_text(game),
                     file.theorem);
}

}  // namespace vecgame::lean
