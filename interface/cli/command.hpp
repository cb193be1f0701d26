// What a subcommand declares, and what it is given.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/error.hpp>

#include "interface/report/output/output.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {

// What is done with the file that a parameter names.
enum class Access {
  none,
  reads,
  writes,       // in a format that the name may choose
  writes_text,  // whatever the name
};

// Values stay text until a subcommand reads them, since CLI11 takes -1 for 2^64 - 1 and 010 for 8.
struct Parameter {
  std::string name;   // "--n", "-o,--output", or "FILE" for a positional one
  std::string value;  // its placeholder in the help; empty for a flag
  std::string help;
  bool is_list = false;  // a positional parameter that takes any number of words
  Access access = Access::none;

  // The last of its names.
  std::string key() const { return name.substr(name.rfind(',') + 1); }

  bool is_flag() const { return name.starts_with('-') && value.empty(); }
  Parameter that(Access wanted) const { return {name, value, help, is_list, wanted}; }
};

using Parameters = std::vector<Parameter>;

inline Parameters operator+(Parameters left, const Parameters& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

// The parameters that were given, by their last name. It remembers which of them were read, so that
// one which a mode ignores draws a warning.
class Arguments {
 public:
  void add(const Parameter& parameter, std::vector<std::string> words);

  // This reads a flag, but not a parameter that has a value.
  bool has(const std::string& name) const;
  std::vector<std::string> list(const std::string& name) const;
  std::vector<std::string> unread() const;

  // Throws Error if it was not given.
  const std::string& text(const std::string& name) const;

  // The text with the parameter's name, for messages that point into it. Null if it was not given.
  std::optional<Text> given(const std::string& name) const {
    return has(name) ? std::optional(Text{text(name), name}) : std::nullopt;
  }

  // The value that goes with the given word. Throws Error if none does.
  template <class Value>
  Value choice(const std::string& name, const Value& fallback,
               const Choices<Value>& choices) const {
    return has(name) ? choose(name, text(name), choices) : fallback;
  }

 private:
  struct Given {
    std::vector<std::string> words;
    bool is_flag;
    mutable bool is_read = false;
  };

  std::map<std::string, Given> given_;
};

struct Command {
  std::string name;  // "coins play" is a subcommand of "coins"
  std::string summary;
  std::string example;
  Parameters parameters;
  Status (*run)(const Arguments&) = nullptr;  // null if it only groups others

  // The last word of its name, and those before it.
  std::string word() const { return name.substr(name.rfind(' ') + 1); }
  std::string parent() const { return name == word() ? "" : name.substr(0, name.rfind(' ')); }
};

// Parses the words after "vecgame", and runs the command that it names.
Status dispatch(const std::vector<Command>& commands, std::vector<std::string> words);

}  // namespace vecgame
