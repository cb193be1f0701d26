#include "compiler/export/solution/names.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/export/solution/document.hpp"
#include "compiler/export/solution/prose.hpp"

namespace vecgame {

ProseNames::ProseNames(const Machine& machine) : machine_(machine), turns_(find_turns(machine)) {
  // Only the first register may share the input's letter, since it begins with that value.
  for (const std::string& name : machine.registers)
    registers_.push_back(name == "n" && !registers_.empty() ? name_in_prose(name)
                                                            : variable_in_prose(name));
  std::size_t next = 1;
  for (std::size_t state = 0; state < turns_.size(); ++state) {
    first_rules_.push_back(next);
    if (!turns_[state].first && !turns_[state].second) continue;
    states_.push_back(state);
    next += machine.states[state].rules.size();
  }
}

std::string ProseNames::register_tuple() const {
  return entries_in_prose(registers_);
}

std::string ProseNames::free_letter(std::string letter) const {
  const auto is_taken = [&] { return std::ranges::count(registers_, letter) > 0; };
  if (is_taken()) letter = letter == "k" ? "K" : letter == "h" ? "H" : "T";
  return is_taken() ? letter + "'" : letter;
}

std::string ProseNames::state(std::size_t state) const {
  return name_in_prose(machine_.states[state].name);
}

std::string ProseNames::state(std::size_t state, Player mover) const {
  return this->state(state) + (is_shared(state) ? "/" + player(mover) : "");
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

bool has_guards(const Machine& machine) {
  return std::ranges::any_of(machine.states, [](const State& state) {
    return std::ranges::any_of(state.rules, [](const Rule& rule) { return !rule.guard.empty(); });
  });
}

std::string entries_in_prose(const std::vector<std::string>& entries) {
  constexpr std::size_t max_unbroken = 8;
  if (entries.size() == 1) return "$" + entries[0] + "$";
  return fmt::format("$({})$", fmt::join(entries, entries.size() > max_unbroken ? "$, $" : ", "));
}

std::string tuple_in_prose(const std::vector<std::int64_t>& entries) {
  std::vector<std::string> parts;
  parts.reserve(entries.size());
  for (const std::int64_t entry : entries) parts.push_back(integer_in_prose(entry));
  return entries_in_prose(parts);
}

std::string integer_in_prose(std::int64_t value) {
  return value < 0 ? fmt::format("−{}", -value) : fmt::to_string(value);
}

std::string numbered_in_prose(std::string_view noun, const std::set<std::size_t>& numbers) {
  constexpr std::size_t shortest_run = 4;
  std::vector<std::string> parts;
  for (auto next = numbers.begin(); next != numbers.end();) {
    const std::size_t first = *next;
    std::size_t length = 1;
    while (numbers.contains(first + length)) ++length;
    if (length < shortest_run) length = 1;
    parts.push_back(length == 1 ? fmt::to_string(first)
                                : fmt::format("{} to {}", first, first + length - 1));
    next = numbers.lower_bound(first + length);
  }
  return fmt::format("{}{} {}", noun, numbers.size() > 1 ? "s" : "", list_in_prose(parts));
}

}  // namespace vecgame
