#include "runtime/proof/checker/checker.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/ranges.h>

namespace vecgame {
namespace {

// The numbers stored for one obligation.
constexpr std::size_t max_product_size = 20'000'000;

std::optional<std::string> find_shape_flaw(const Certificate& certificate, const Lemma& lemma) {
  const Automaton& automaton = lemma.automaton;
  const auto is_amount = [](std::int64_t value) { return 0 <= value && value <= max_entry; };
  if (lemma.control.size() != certificate.game.dimension() ||
      !std::ranges::all_of(lemma.control, is_amount) ||
      std::ranges::any_of(certificate.counters, [&](auto i) {
        return lemma.control[i] >= (i == 1 ? certificate.modulus : 1);
      })) {
    return "its control is not a position with 0 at the counters";
  }
  if (lemma.offset < 0) return "its offset is negative";
  if (std::ranges::any_of(lemma.moves,
                          [&](auto move) { return move >= certificate.game.tuples().size(); })) {
    return "it names a tuple that the game does not have";
  }
  if (automaton.size() == 0 || automaton.accepting.size() != automaton.size()) {
    return "its automaton needs a row and an accepting flag for each state";
  }
  for (std::size_t state = 0; state < automaton.size(); ++state) {
    const auto& row = automaton.next[state];
    if (row.size() != automaton.alphabet.size() || std::ranges::max(row) >= automaton.size()) {
      return "its automaton needs a state for each letter";
    }
    if (automaton.accepting[state] != automaton.accepting[row[0]])
      return "its automaton heeds leading zeros";
  }
  return std::nullopt;
}

std::optional<std::string> find_shape_flaw(const Certificate& certificate) {
  const auto& counters = certificate.counters;
  if (certificate.base < 2 || certificate.base > max_base)
    return fmt::format("the base is not from 2 to {}", max_base);
  if (counters.empty() || counters.size() > max_counter_tracks || counters[0] != 0 ||
      counters.back() >= certificate.game.dimension() ||
      std::ranges::adjacent_find(counters, std::greater_equal{}) != counters.end()) {
    return fmt::format("the counters are not up to {} coordinates, ascending from 0",
                       max_counter_tracks);
  }
  if (certificate.modulus < 1 || certificate.modulus > max_entry ||
      (certificate.modulus > 1 && !std::ranges::binary_search(counters, 1U)))
    return "the modulus must be from 1 to 10^18, and needs the second coordinate as a counter";
  if (certificate.weights.size() != counters.size() || std::ranges::min(certificate.weights) < 0) {
    return "each counter needs a weight of at least 0";
  }
  for (std::size_t number = 0; number < certificate.lemmas.size(); ++number) {
    if (const auto flaw = find_shape_flaw(certificate, certificate.lemmas[number])) {
      return fmt::format("lemma {}: {}", number, *flaw);
    }
  }
  return std::nullopt;
}

// A move, and the lemmas that may be cited for the position after it.
struct Successor {
  std::vector<std::int64_t> change;  // of the counters
  std::vector<const Automaton*> cited;
};

// What must be true at each position of a lemma. An option is covered if a citation accepts it.
enum class Obligation { some_covered, some_covered_or_none_legal, all_legal_covered, some_legal };

// Reads the counters digit by digit, adds each option's change with a carry, and feeds the sums to
// the cited automata. Every combination of states that can be reached is visited.
//
//   a combination:  | own state | carries, cited states | carries, cited states | ...
class Product {
 public:
  Product(const Automaton& own, const std::vector<Successor>& options, Obligation obligation)
      : own_(own), options_(options), obligation_(obligation) {}

  bool holds(const Budget& budget) const {
    Combination start{0};
    for (const Successor& option : options_) {
      start.insert(start.end(), option.change.begin(), option.change.end());
      start.resize(start.size() + option.cited.size());
    }
    std::set<Combination> seen{start};
    Reservation memory(budget);
    for (std::vector<Combination> pending{start}; !pending.empty();) {
      budget.check();
      if (seen.size() * (start.size() + 10) > max_product_size)
        throw OutOfReach("a product automaton passes the size limit");
      memory.require(std::uint64_t{seen.size()} * (start.size() + 10) * sizeof(std::int64_t));
      const Combination here = std::move(pending.back());
      pending.pop_back();
      if (is_violated(here)) return false;
      if (own_.is_trap(static_cast<AutomatonState>(here[0]))) continue;
      for (std::size_t letter = 0; letter < own_.alphabet.size(); ++letter) {
        if (Combination next = read(here, letter); seen.insert(next).second)
          pending.push_back(std::move(next));
      }
    }
    return true;
  }

 private:
  using Combination = std::vector<std::int64_t>;

  Combination read(Combination combination, std::size_t letter) const {
    const Alphabet& alphabet = own_.alphabet;
    auto part = combination.begin();
    *part = own_.next[*part][letter];
    for (const Successor& option : options_) {
      std::size_t sum_letter = 0;
      for (std::size_t track = 0; track < alphabet.tracks; ++track) {
        const std::int64_t sum = *++part + alphabet.digit(letter, track);
        const std::int64_t digit = (sum % alphabet.base + alphabet.base) % alphabet.base;
        *part = (sum - digit) / alphabet.base;
        sum_letter += digit * alphabet.place(track);
      }
      for (const Automaton* cited : option.cited) {
        ++part;
        *part = cited->next[*part][sum_letter];
      }
    }
    return combination;
  }

  // With enough leading zeros, every carry ends as 0, or as -1 where the sum is negative. So each
  // position is judged at some combination, and the ones with other carries can be passed over.
  bool is_violated(const Combination& combination) const {
    auto part = combination.begin();
    if (!own_.accepting[*part]) return false;
    bool some_covered = false;
    bool some_uncovered = false;
    for (const Successor& option : options_) {
      bool is_legal = true;
      for (std::size_t track = 0; track < own_.alphabet.tracks; ++track) {
        const std::int64_t carry = *++part;
        if (carry != 0 && carry != -1) return false;
        is_legal = is_legal && carry == 0;
      }
      bool is_covered = false;
      for (const Automaton* cited : option.cited)
        is_covered = cited->accepting[*++part] || is_covered;
      if (is_legal) (is_covered ? some_covered : some_uncovered) = true;
    }
    switch (obligation_) {
      case Obligation::some_covered: return !some_covered;
      case Obligation::some_covered_or_none_legal: return !some_covered && some_uncovered;
      case Obligation::all_legal_covered: return some_uncovered;
      case Obligation::some_legal: break;
    }
    return !some_covered && !some_uncovered;
  }

  const Automaton& own_;
  const std::vector<Successor>& options_;
  Obligation obligation_;
};

class Citations {
 public:
  explicit Citations(const Certificate& certificate) : certificate_(certificate) {
    for (std::size_t number = 0; number < certificate.lemmas.size(); ++number) {
      by_control_[certificate.lemmas[number].control].push_back(number);
    }
  }

  // Null if the move is illegal whatever the counters. A lemma may cite one of the other outcome
  // where the potential is lower, or equal and the cited lemma comes first.
  std::optional<Successor> option(std::size_t number, const Tuple& tuple) const {
    const Lemma& lemma = certificate_.lemmas[number];
    Position control = lemma.control;
    for (std::size_t i = 0; i < control.size(); ++i) control[i] += tuple[i];
    Successor option{certificate_.take_counters(control)};
    if (std::ranges::min(control) < 0) return std::nullopt;
    BigInt rise = -BigInt(lemma.offset);
    for (std::size_t track = 0; track < option.change.size(); ++track)
      rise += BigInt(certificate_.weights[track]) * option.change[track];
    const auto candidates = by_control_.find(control);
    if (candidates == by_control_.end()) return option;
    for (const std::size_t other : candidates->second) {
      const Lemma& cited = certificate_.lemmas[other];
      const int sign = BigInt(rise + cited.offset).sign();
      if (cited.is_won != lemma.is_won && (sign < 0 || (sign == 0 && other < number))) {
        option.cited.push_back(&cited.automaton);
      }
    }
    return option;
  }

 private:
  const Certificate& certificate_;
  std::map<Position, std::vector<std::size_t>> by_control_;
};

}  // namespace

std::optional<std::string> find_flaw(const Certificate& certificate, const Budget& budget) {
  if (auto flaw = find_shape_flaw(certificate)) return flaw;
  const Citations citations(certificate);
  const std::vector<Tuple>& tuples = certificate.game.tuples();
  for (std::size_t number = 0; number < certificate.lemmas.size(); ++number) {
    budget.check();
    const Lemma& lemma = certificate.lemmas[number];
    // In misere play it matters whether any tuple is legal, so each is an option without citations.
    std::vector<Successor> options;
    for (std::size_t move = 0; certificate.misere && move < tuples.size(); ++move) {
      if (auto option = citations.option(number, tuples[move]))
        options.push_back({std::move(option->change)});
    }
    if (lemma.is_won) {
      for (const std::size_t move : lemma.moves) {
        if (auto option = citations.option(number, tuples[move]))
          options.push_back(std::move(*option));
      }
      const Obligation obligation =
          certificate.misere ? Obligation::some_covered_or_none_legal : Obligation::some_covered;
      if (Product(lemma.automaton, options, obligation).holds(budget)) continue;
      return fmt::format("lemma {}: at one of its positions, no move is shown to win", number);
    }
    if (certificate.misere &&
        !Product(lemma.automaton, options, Obligation::some_legal).holds(budget))
      return fmt::format("lemma {}: at one of its positions there is no move, which wins", number);
    for (const Tuple& tuple : tuples) {
      const auto option = citations.option(number, tuple);
      if (!option ||
          Product(lemma.automaton, {*option}, Obligation::all_legal_covered).holds(budget))
        continue;
      return fmt::format("lemma {}: at one of its positions, the move ({}) is not shown to lose",
                         number, fmt::join(tuple, ", "));
    }
  }
  return std::nullopt;
}

}  // namespace vecgame
