// A game as its author wrote it: before symmetries are applied, and repeats are dropped.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <vecgame/game.hpp>

namespace vecgame {

// Column i goes to column permutation[i].
using Permutation = std::vector<std::size_t>;

// Appends to `tuples` the images of those from `first` on, and theirs in turn, for which `is_new`
// says so.
void add_images(std::vector<Tuple>& tuples, std::size_t first,
                const std::vector<Permutation>& symmetries, const auto& is_new) {
  for (Tuple image; first < tuples.size(); ++first) {
    for (const Permutation& permutation : symmetries) {
      image.resize(permutation.size());
      for (std::size_t i = 0; i < image.size(); ++i) image[permutation[i]] = tuples[first][i];
      if (is_new(image)) tuples.push_back(image);
    }
  }
}

struct Manuscript {
  // One tuple as it is written, which alternatives or a family make into several.
  struct Term {
    std::vector<Tuple> tuples;
    std::string label;
    std::size_t line = 0;  // 0 if it has none
  };

  // A term for each tuple.
  static Manuscript of(const Game& game);

  // With the coordinates and the claim of `like`. Throws Error past a limit.
  Game game(const Game& like) const;

  std::vector<Term> terms;
  std::vector<Permutation> symmetries;
};

// Like read_game, and also tells how the file wrote the game.
Game read_game(std::string_view text, std::string_view name, std::vector<std::string>& warnings,
               Manuscript* manuscript);

}  // namespace vecgame
