// Text on its way in and out.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace vecgame {

/// Something that a person wrote.
struct Text {
  std::string text;
  /// What messages call it: the name of a file, an option or a field.
  std::string name = "<text>";
};

/// Takes the next piece of a long output.
using Writer = std::function<void(std::string_view)>;

}  // namespace vecgame
