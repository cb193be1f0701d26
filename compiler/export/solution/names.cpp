#include "compiler/export/solution/names.hpp"

#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/export/solution/document.hpp"

namespace vecgame {

ProseNames::ProseNames(const Machine& machine) : machine_(machine), turns_(find_turns(machine)) {
  // The text has its own uses for these letters, so such a register is set as a name.
  constexpr std::string_view taken = "hkmnMS";
  for (const std::string& name : machine.registers) {
    const bool is_letter = name.size() == 1 &&
                           std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
                           taken.find(name) == std::string_view::npos;
    registers_.push_back(is_letter ? name : name_in_prose(name));
  }
  std::size_t next = 1;
  for (std::size_t state = 0; state < turns_.size(); ++state) {
    first_rules_.push_back(next);
    if (turns_[state].first || turns_[state].second) next += machine.states[state].rules.size();
  }
}

std::string ProseNames::state(std::size_t state, Player mover) const {
  const std::string name = name_in_prose(machine_.states[state].name);
  return turns_[state][opponent(mover)] ? name + "/" + player(mover) : name;
}

std::string ProseNames::ranges(const RegisterRanges& ranges) const {
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    const auto& [low, high] = ranges[i];
    if (high == low) {
      parts.push_back(fmt::format("${} = {}$", registers_[i], low));
    } else if (high) {
      parts.push_back(fmt::format("${} ≤ {} ≤ {}$", low, registers_[i], *high));
    } else if (low > 0) {
      parts.push_back(fmt::format("${} ≥ {}$", registers_[i], low));
    }
  }
  return list_in_prose(parts);
}

std::string tuple_in_prose(const std::vector<std::int64_t>& entries) {
  constexpr std::size_t max_unbroken = 8;
  std::vector<std::string> parts;
  parts.reserve(entries.size());
  for (const std::int64_t entry : entries) parts.push_back(integer_in_prose(entry));
  return fmt::format("$({})$", fmt::join(parts, parts.size() > max_unbroken ? "$, $" : ", "));
}

std::string integer_in_prose(std::int64_t value) {
  return value < 0 ? fmt::format("−{}", -value) : fmt::to_string(value);
}

}  // namespace vecgame
