#include "runtime/proof/finder/guesser.hpp"

#include <algorithm>
#include <utility>

namespace vecgame {
namespace {

// Fewer values than this along each axis cannot tell states apart.
constexpr std::int64_t least_window = 4;
constexpr std::size_t max_states = 2000;

// After the digits that spell `residue`, the automaton must accept the x for which the plane holds
// residue + scale * x. Two such prefixes are taken for one state when they agree on every x that
// the table can show for the longer.
class Guess {
 public:
  Guess(const Plan& plan, const PlaneTable& table, std::size_t plane, Alphabet alphabet)
      : table_(table),
        plane_(plane),
        cell_(plan.project(plan.planes[plane].cell)),
        automaton_{alphabet} {}

  std::optional<Automaton> run(const Budget& budget) && {
    const Alphabet alphabet = automaton_.alphabet;
    prefixes_.push_back(Prefix{});
    while (automaton_.size() < prefixes_.size()) {
      const std::optional<Prefix> prefix = prefixes_[automaton_.size()];
      automaton_.accepting.push_back(prefix && table_.bit(plane_, prefix->residue));
      auto& row = automaton_.next.emplace_back(alphabet.size());
      for (std::size_t letter = 0; letter < row.size(); ++letter) {
        budget.charge(15.0 * static_cast<double>(std::exchange(compared_bits_, 0)));
        budget.check();
        std::optional<Prefix> longer = prefix ? extend(*prefix, letter) : std::nullopt;
        if (longer && window(*longer) < least_window) return std::nullopt;
        if (longer && agree(*longer, std::nullopt)) longer.reset();
        const auto same = std::ranges::find_if(prefixes_, [&](const auto& known) {
          return longer ? known && agree(*longer, known) : !known;
        });
        row[letter] = static_cast<AutomatonState>(same - prefixes_.begin());
        if (same == prefixes_.end()) prefixes_.push_back(longer);
      }
      if (prefixes_.size() > max_states) return std::nullopt;
    }
    return std::move(automaton_);
  }

 private:
  struct Prefix {
    Point residue{};
    std::int64_t scale = 1;
  };

  // Null if the digits are not those of the plane's fixed counters.
  std::optional<Prefix> extend(Prefix prefix, std::size_t letter) const {
    const Alphabet& alphabet = automaton_.alphabet;
    for (std::size_t track = 0; track < alphabet.tracks; ++track) {
      const int digit = alphabet.digit(letter, track);
      if (cell_[track] != large && cell_[track] / prefix.scale % alphabet.base != digit)
        return std::nullopt;
      prefix.residue[track] += digit * prefix.scale;
    }
    prefix.scale *= alphabet.base;
    return prefix;
  }

  std::int64_t window(const Prefix& prefix) const { return table_.side(plane_) / prefix.scale; }

  // Null stands for the prefix that accepts nothing.
  bool agree(const Prefix& longer, const std::optional<Prefix>& known) {
    Point first{};
    Point last{};
    for (std::size_t i = 0; i < max_counters; ++i) {
      if (cell_[i] == large) {
        last[i] = window(longer) - 1;
      } else {
        first[i] = last[i] = cell_[i] / longer.scale;
        if (known && cell_[i] / known->scale != first[i]) return false;
      }
    }
    const auto bit = [&](const Prefix& prefix, const Point& x) {
      return table_.bit(plane_, plus(prefix.residue, {prefix.scale * x[0], prefix.scale * x[1],
                                                      prefix.scale * x[2]}));
    };
    Point x;
    for (x[2] = first[2]; x[2] <= last[2]; ++x[2]) {
      for (x[1] = first[1]; x[1] <= last[1]; ++x[1]) {
        for (x[0] = first[0]; x[0] <= last[0]; ++x[0]) {
          ++compared_bits_;
          if (bit(longer, x) != (known && bit(*known, x))) return false;
        }
      }
    }
    return true;
  }

  std::uint64_t compared_bits_ = 0;  // since the budget was last charged
  const PlaneTable& table_;
  std::size_t plane_;
  Point cell_;
  Automaton automaton_;
  std::vector<std::optional<Prefix>> prefixes_;  // the shortest for each state
};

}  // namespace

std::optional<Certificate> guess_certificate(const Game& game, const Plan& plan,
                                             const PlaneTable& table, int base,
                                             const Budget& budget) {
  const std::size_t tracks = plan.counters.size();
  Certificate certificate{
      game, "", base, plan.counters, {plan.weights.begin(), plan.weights.begin() + tracks}};
  certificate.misere = plan.misere;
  for (std::size_t number = 0; number < plan.planes.size(); ++number) {
    const Plane& plane = plan.planes[number];
    auto automaton = Guess(plan, table, number, {base, tracks}).run(budget);
    if (!automaton) return std::nullopt;
    Lemma lemma{plane.cell, plane.is_won, plane.offset, {}, std::move(*automaton)};
    for (const std::size_t counter : plan.counters) lemma.control[counter] = 0;
    for (const Step& step : plane.steps) {
      if (plane.is_won) lemma.moves.push_back(step.move);
    }
    certificate.lemmas.push_back(std::move(lemma));
  }
  return certificate;
}

}  // namespace vecgame
