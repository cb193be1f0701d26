#include "compiler/encode/coordinates.hpp"

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include "runtime/base/ascii.hpp"

namespace vecgame {

std::vector<std::string> name_coordinates(const std::vector<std::string>& registers,
                                          const std::vector<std::string>& control) {
  // Each name that is taken, with the last number that was tried after it.
  boost::unordered_flat_map<std::string, std::size_t> taken{{"n", 1}};
  for (const std::string& name : registers) taken.try_emplace(name, 1);
  const auto fresh = [&](const std::string& stem) {
    std::string name = stem;
    while (!taken.try_emplace(name, 1).second) name = fmt::format("{}_{}", stem, ++taken[stem]);
    return name;
  };

  std::vector<std::string> names;
  names.reserve(registers.size() + control.size());
  for (const std::string& name : registers) {
    names.push_back(name == "n" && !names.empty() ? fresh(name) : name);
  }
  for (const std::string& name : control) {
    names.push_back(fresh(ascii::replaced(name, {{"'", "_prime"}})));
  }
  return names;
}

}  // namespace vecgame
