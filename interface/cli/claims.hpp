// Claims from the command line.
#pragma once

#include <vecgame/requests/common.hpp>

#include "interface/cli/command.hpp"
#include "interface/cli/input.hpp"

namespace vecgame {

inline const Parameter expect_option{"--expect", "EXPR", "The claim, in place of the file's own"};
inline const Parameter expect_list_option{"--expect-list", "FILE",
                                          "The winning inputs, as numbers or an OEIS b-file", false,
                                          Access::reads};

inline Expect read_expect(const Arguments& arguments) {
  Expect expect{arguments.given("--expect")};
  if (arguments.has("--expect-list")) expect.list = read_file(arguments.text("--expect-list"));
  return expect;
}

}  // namespace vecgame
