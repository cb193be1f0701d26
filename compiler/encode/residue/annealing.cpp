// Seeks a placement that needs few answers, by simulated annealing. Faults are allowed on the way,
// at a price.
#include <algorithm>
#include <cmath>
#include <limits>
#include <random>
#include <utility>

#include "compiler/encode/residue/residue.hpp"
#include "runtime/base/rounding.hpp"

namespace vecgame::residue {
namespace {

// In tuples.
constexpr double price_of_a_fault = 2.5;
constexpr double price_of_a_rising_arrow = 2;
constexpr double first_temperature = 1.2;
constexpr double last_temperature = 0.3;

// Each round is longer than the one before, so a short search gets several, and a long one deep
// ones.
constexpr double first_round = 20'000;
constexpr double round_growth = 1.15;

class PlacementAnnealer {
 public:
  PlacementAnnealer(const Machine& machine, std::uint64_t seed)
      : skeleton_(skeleton_of(machine)),
        dice_(seed),
        best_(place_codes(skeleton_)),
        fewest_(find_answers(skeleton_, best_).tuples.size()) {}

  void run_round(double changes, const Budget& budget,
                 const std::function<void(const Game&)>& offer) {
    Placement now = rescaled(best_, best_.modulus * between(60, 110) / 100);
    double cost = std::numeric_limits<double>::infinity();
    for (std::int64_t done = 0;
         static_cast<double>(done) < changes && budget.expired() == Limit::none; ++done) {
      Placement next = varied(now);
      const Answers answers = find_answers(skeleton_, next);
      const double next_cost = static_cast<double>(answers.tuples.size()) +
                               price_of_a_fault * static_cast<double>(answers.faults) +
                               price_of_a_rising_arrow * static_cast<double>(answers.rising_arrows);
      if (answers.faults == 0 && answers.tuples.size() < fewest_) {
        if (const std::optional<Game> game = game_of(skeleton_, next)) {
          best_ = next;
          fewest_ = answers.tuples.size();
          offer(*game);
        }
      }
      const double temperature =
          std::lerp(first_temperature, last_temperature, static_cast<double>(done) / changes);
      const double luck = static_cast<double>(between(1, 1 << 30)) / (1 << 30);
      if (next_cost > cost - temperature * std::log(luck)) continue;
      now = std::move(next);
      cost = next_cost;
    }
  }

 private:
  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(dice_() % (most - least + 1));
  }

  static Placement rescaled(Placement placement, std::int64_t modulus) {
    modulus = std::clamp<std::int64_t>(modulus, 8, max_modulus);
    for (std::int64_t& code : placement.codes)
      code = ceiling_divide(code * (modulus - 1), placement.modulus - 1);
    for (std::int64_t& weight : placement.weights)
      weight = ceiling_divide(weight * modulus, placement.modulus);
    placement.weights[1] = 1;
    placement.modulus = modulus;
    return placement;
  }

  // Near the value, or anywhere from 1 to `most`.
  std::int64_t moved(std::int64_t value, std::int64_t most) {
    return between(0, 1) == 0 ? between(1, most)
                              : std::clamp<std::int64_t>(value + between(-6, 6), 1, most);
  }

  Placement varied(Placement placement) {
    auto& [modulus, codes, weights] = placement;
    const auto over = static_cast<std::int64_t>(skeleton_.over());
    const std::int64_t kind = between(0, 19);
    if (kind == 0) {
      modulus = std::clamp(modulus + between(-3, 3), std::ranges::max(codes) + 1, max_modulus);
    } else if (kind == 1) {
      std::int64_t& weight = weights[between(0, std::ssize(weights) - 1)];
      weight = moved(weight, 4 * modulus);
      weights[1] = 1;
    } else if (kind == 2) {
      codes.push_back(between(1, modulus - 1));
    } else if (kind == 3) {
      std::swap(codes[between(over, std::ssize(codes) - 1)], codes.back());
      if (std::ssize(codes) > over + 1) codes.pop_back();
    } else {
      std::int64_t& code = codes[between(1, std::ssize(codes) - 1)];
      code = moved(code, modulus - 1);
    }
    return placement;
  }

  Skeleton skeleton_;
  std::mt19937_64 dice_;
  Placement best_;
  std::size_t fewest_;  // its answers
};

}  // namespace

void seek_smaller_games(const Machine& machine, std::uint64_t seed, const Budget& budget,
                        const std::function<void(const Game&)>& offer) {
  PlacementAnnealer annealer(machine, seed);
  for (int round = 0; budget.expired() == Limit::none; ++round)
    annealer.run_round(first_round * std::pow(round_growth, round), budget, offer);
}

}  // namespace vecgame::residue
