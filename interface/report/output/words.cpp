#include "interface/report/output/words.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace vecgame {

const char* in_words(Outcome outcome) {
  switch (outcome) {
    case Outcome::win: return "the first player wins";
    case Outcome::loss: return "the first player loses";
    case Outcome::draw: return "the game is a draw";
    case Outcome::undecided: break;
  }
  return "undecided";
}

std::string letter_and_words(Outcome outcome) {
  return fmt::format("{} ({})", static_cast<char>(outcome), in_words(outcome));
}

std::string_view engine_name(Engine engine) {
  return std::ranges::find(engine_choices, engine, &Choices<Engine>::value_type::second)->first;
}

std::string by_engine(Engine engine) {
  if (engine == Engine::leap) return "by leaps";
  if (engine == Engine::sum) return "as a sum";
  return fmt::format("by {} {}", engine == Engine::proof ? "a" : "the", engine_name(engine));
}

std::string range_text(Range range) {
  return range.first == range.last ? fmt::to_string(range.first)
                                   : fmt::format("{}..{}", range.first, range.last);
}

std::string worth_of(const Shrunk& shrunk) {
  if (shrunk.is_proved) return "proved for every n";
  return fmt::format("verified for n = {}, but not proved", range_text(shrunk.game.range.value()));
}

std::string size_text(const Game& game) {
  if (game.is_open()) return fmt::format("k = {}, with open families", game.dimension());
  const std::size_t count = game.tuples().size();
  return fmt::format("k = {}, {} tuple{}", game.dimension(), count, count == 1 ? "" : "s");
}

}  // namespace vecgame
