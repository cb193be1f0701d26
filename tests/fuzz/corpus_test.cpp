#include <filesystem>
#include <fstream>
#include <sstream>

#include "tests/fuzz/readers.hpp"
#include "tests/support/catch.hpp"

TEST_CASE("the inputs kept from fuzzing are accepted or refused cleanly") {
  const std::string reader = GENERATE("program", "expression", "tuples", "fractran", "certificate");
  int accepted = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(VECGAME_ROOT "/tests/fuzz/corpus/" + reader)) {
    INFO(entry.path());
    std::ostringstream text;
    text << std::ifstream(entry.path()).rdbuf();
    CHECK_NOTHROW(accepted += vecgame::testing::feed(reader, text.str()) ? 1 : 0);
  }
  CHECK(accepted > 0);
  CHECK_FALSE(vecgame::testing::feed(reader, "(("));
}
