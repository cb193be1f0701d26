#include "tests/fuzz/readers.hpp"

#include <map>
#include <stdexcept>

#include <vecgame/compile.hpp>
#include <vecgame/fractran.hpp>
#include <vecgame/prove.hpp>

#include "compiler/program.hpp"
#include "runtime/claim/claim.hpp"

namespace vecgame::testing {
namespace {

// What the product wrote, it must be able to read.
void require_tuples(const Game& game, const auto& read_back) {
  try {
    if (read_back().tuples() == game.tuples()) return;
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
  throw std::logic_error("the tuples changed on the way");
}

void feed_program(std::string_view text) {
  const Program program(text);
  interpret(program, {1, 2}, Budget({.max_positions = 200}), [](std::string_view) { return true; });
  require_tuples(compile(program), [&] { return compile(Program(machine_text(program))); });
}

void feed_expression(std::string_view text) {
  try {
    Claim(text).is_true_at(Position{28}, Budget().with_at_most_time(std::chrono::seconds(1)));
  } catch (const OutOfReach&) {
    return;  // a quantifier's range may be of any length
  }
}

void feed_tuples(std::string_view text) {
  const Game game = read_game(text);
  if (game.is_open()) {
    const std::vector<Range> ranges(game.dimension(), {3, 3});
    return require_tuples(finite_game(game, ranges),
                          [&] { return finite_game(read_game(write_game(game)), ranges); });
  }
  for (const Format format : {Format::tuples, Format::csv, Format::json}) {
    require_tuples(game, [&] { return read_game(write_game(game, format)); });
  }
}

void feed_fractran(std::string_view text) {
  fractran({.file = {std::string(text)}, .input = {"2"}, .accept = {"p3 == 1"}});
}

void feed_certificate(std::string_view text) {
  check(text, "<text>", {.memory = 64 << 20});  // a few digits can ask for a long period
}

}  // namespace

bool feed(std::string_view reader, std::string_view text) {
  static const std::map<std::string_view, void (*)(std::string_view)> readers{
      {"program", feed_program},
      {"expression", feed_expression},
      {"tuples", feed_tuples},
      {"fractran", feed_fractran},
      {"certificate", feed_certificate}};
  try {
    readers.at(reader)(text);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace vecgame::testing
