// A game as its author wrote it: before symmetries are applied, and repeats are dropped.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/game.hpp>

namespace vecgame {

// Column i goes to column permutation[i].
using Permutation = std::vector<std::size_t>;

struct SourceTuples {
  // One tuple as it is written, which alternatives or a family make into several.
  struct Term {
    std::vector<Tuple> tuples;
    std::string label;
    std::size_t line = 0;    // 0 if it has none
    std::size_t offset = 0;  // in its Source, if it has a line
  };

  // How a spreadsheet lays out a row.
  struct Table {
    char separator;
    std::vector<bool> is_coordinate;  // for each cell
  };

  // A term for each tuple.
  static SourceTuples of(const Game& game);

  // With the coordinates and the claim of `like`. Throws Error past a limit.
  Game game(const Game& like) const;

  std::vector<Term> terms;
  std::vector<Permutation> symmetries;
  Format format = Format::tuples;
  std::optional<Table> table;  // for Format::csv
};

// Like read_game, and also tells how the file wrote the game.
Game read_game(std::string_view text, std::string_view name, std::vector<std::string>& warnings,
               SourceTuples* source_tuples);

}  // namespace vecgame
