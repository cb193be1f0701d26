#include "interface/api/explain.hpp"

#include "runtime/game/parse_position.hpp"
#include "runtime/tools/play/honest_play.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/random_program.hpp"
#include "tests/support/random_structured.hpp"

namespace vecgame {
namespace {

constexpr std::array every_encoding{Encoding::packed, Encoding::one_hot, Encoding::minimal};

void check_typed_back(const Game& game, const Position& position) {
  const std::string text = position_text(game, position);
  INFO(text);
  REQUIRE(Box(game, parse_position(text, game, "").ranges).all() ==
          std::vector<Position>{position});
}

// Every named state, and then random play, cheats and all.
void check_positions_typed_back(const Game& game, std::mt19937& random) {
  for (const auto& [code, entry] : states_of(game).by_code) {
    if (states_of(game).by_code.size() < 40 || random() % 8 == 0) check_typed_back(game, code);
  }
  const MoveIndex index(game);
  Position position(game.dimension());
  position[0] = 9;
  for (int ply = 0; ply < 12; ++ply) {
    check_typed_back(game, position);
    const std::vector<Move> moves = index.legal_moves(position);
    if (moves.empty()) break;
    position = after(position, game.tuples()[moves[random() % moves.size()]]);
  }
}

TEST_CASE("a printed position of a program can be typed back") {
  std::mt19937 random(15);
  for (int round = 0; round < 40; ++round) {
    const std::string text =
        round % 10 == 0 ? testing::random_structured(random) : testing::random_program(random);
    INFO(text);
    for (const Encoding encoding : every_encoding)
      check_positions_typed_back(compile(Program(text), encoding), random);
  }
  const Program escaping(testing::shipped_program("seven_state"));
  check_positions_typed_back(compile(escaping, std::nullopt), random);
}

TEST_CASE("a printed position can be typed back whatever the names") {
  const std::vector<std::string> names{"a",   "a b",   "1 a",  "STATE(1,1)", "n'", "\"q\"", "x, y",
                                       "a=1", "a=1 b", "S: a", "(",          ")",  "all 0", "7"};
  const Game game(names, {});
  std::mt19937 random(15);
  for (int round = 0; round < 300; ++round) {
    Position position(names.size());
    for (int i = 0; i < round % 6; ++i) ++position[random() % names.size()];
    check_typed_back(game, position);
  }
}

TEST_CASE("an honest line ends as the interpreter says") {
  std::mt19937 random(15);
  const Limits limits{.max_positions = 2000};
  int told = 0;
  for (std::size_t round = 0; round < 60; ++round) {
    const std::string text = testing::random_program(random);
    INFO(text);
    const Program program(text);
    const Game game = compile(program, every_encoding[round % 3]);
    const char letter = testing::interpreted(program, {3, 3}, limits).outcomes[0];
    if (letter != 'W' && letter != 'L') continue;
    const Position start = Box(game, Range{3, 3}).at(0);
    const Budget budget(limits);
    for (const Engine engine : {Engine::search, Engine::leap}) {
      const auto guide =
          make_guide({game, Box(ranges_at(start)), budget, engine}, Loser::plays_fair);
      const std::optional<Line> line = honest_line(game, *guide, start, budget);
      if (!line) continue;
      ++told;
      Position position = start;
      const std::vector<Move> moves = line->play.unfolded();
      for (const Move move : moves) {
        REQUIRE(!is_out_of_place(game, position, move));
        REQUIRE(move_text(game, move).find("refute") == std::string::npos);
        position = after(position, game.tuples()[move]);
      }
      CHECK((moves.size() % 2 == 1) == (letter == 'W'));
      CHECK(honest_turns(game, position).empty());
    }
  }
  CHECK(told > 60);
}

TEST_CASE("a source trace that ends otherwise than the game is not shown") {
  const Program primes(testing::shipped_program("primes"));
  const auto run_to = [&](Outcome outcome) {
    Explanation explanation{.line = {outcome, {7}}};
    tabulate_run(primes.contents(), true, explanation, Budget());
    return explanation.run;
  };
  CHECK(run_to(Outcome::loss).empty());
  CHECK(run_to(Outcome::win).back().line == 16);
}

}  // namespace
}  // namespace vecgame
