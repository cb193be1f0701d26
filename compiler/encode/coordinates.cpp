#include "compiler/encode/coordinates.hpp"

#include <fmt/format.h>

#include "runtime/base/ascii.hpp"

namespace vecgame {

std::string UniqueNames::take(const std::string& stem) {
  std::string name = stem;
  while (!taken_.try_emplace(name, 1).second) name = fmt::format("{}_{}", stem, ++taken_[stem]);
  return name;
}

std::vector<std::string> name_coordinates(const std::vector<std::string>& registers,
                                          const std::vector<std::string>& control) {
  // The registers' own names are reserved first, so that no numbered name can displace one.
  UniqueNames unique;
  unique.take("n");
  for (const std::string& name : registers) {
    if (name != "n") unique.take(name);
  }
  std::vector<std::string> names = registers;
  for (std::size_t i = 1; i < names.size(); ++i) {
    if (names[i] == "n") names[i] = unique.take("n");
  }
  for (const std::string& name : control)
    names.push_back(unique.take(ascii::replaced(name, {{"'", "_prime"}})));
  return names;
}

}  // namespace vecgame
