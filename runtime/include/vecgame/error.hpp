#pragma once

#include <stdexcept>

namespace vecgame {

/// Bad input. `what()` is a whole message for the user, and may span several lines.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace vecgame
