#include "runtime/proof/checker/checker.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <fmt/ranges.h>

#include "runtime/base/rounding.hpp"

namespace vecgame {
namespace {

// The numbers stored for one obligation.
constexpr std::size_t max_product_size = 20'000'000;

// For the budget.
constexpr double work_per_option = 150;
constexpr double work_per_product_step = 8;

bool is_amount(std::int64_t value) {
  return 0 <= value && value <= max_entry;
}

std::optional<std::string> find_slot_flaw(const Certificate& certificate, const Lemma& lemma) {
  const std::size_t counters = certificate.counters.size();
  const auto is_slot = [](Slot slot) {
    return slot.is_read() ? slot.value == 0 : is_amount(slot.value);
  };
  if (!lemma.slots.empty() &&
      (lemma.slots.size() != counters || !std::ranges::all_of(lemma.slots, is_slot)))
    return "it needs a slot for each counter, with a value from 0 to 10^18";
  const std::size_t tracks =
      counters - std::ranges::count_if(lemma.slots, std::not_fn(&Slot::is_read));
  if (!fits_alphabet(certificate.base, tracks))
    return fmt::format("its automaton would have more than {} letters", max_letters);
  if (lemma.automaton.alphabet.base != certificate.base ||
      lemma.automaton.alphabet.tracks != tracks)
    return "its automaton needs a track for each counter that is read";
  for (const auto& [weights, offset] : lemma.levels) {
    if (weights.size() != counters || !std::ranges::all_of(weights, is_amount) ||
        !is_amount(offset))
      return "each level needs a weight for each counter and an offset, from 0 to 10^18";
  }
  return std::nullopt;
}

std::optional<std::string> find_shape_flaw(const Certificate& certificate, const Lemma& lemma) {
  if (auto flaw = find_slot_flaw(certificate, lemma)) return flaw;
  const Automaton& automaton = lemma.automaton;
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
  if (counters.empty() || counters[0] != 0 || counters.back() >= certificate.game.dimension() ||
      std::ranges::adjacent_find(counters, std::greater_equal{}) != counters.end()) {
    return "the counters are not coordinates, ascending from 0";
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

// The positions of a lemma, as seen from before a move that changes the counters so.
struct Shifted {
  const Lemma* lemma;
  Tuple change;
};

// Whether the lemma has every position that suits its slots.
bool is_box(const Lemma& lemma) {
  return lemma.automaton.alphabet.tracks == 0 && lemma.automaton.accepting[0];
}

// A short cut for a cited box. Whether the move leads into it from every position that suits the
// slots of `own`, or with `if_legal`, from each of them where it is legal.
bool always_leads_into(const Lemma& own, const Shifted& cited, bool if_legal) {
  if (!is_box(*cited.lemma)) return false;
  for (std::size_t i = 0; i < cited.change.size(); ++i) {
    const Slot from = own.slot(i);
    const Slot to = cited.lemma->slot(i);
    std::int64_t least = from.value + cited.change[i];
    if (if_legal && !from.is_exact()) least = std::max<std::int64_t>(least, 0);
    if (to.is_exact() ? !from.is_exact() || least != to.value : least < to.value) return false;
  }
  return true;
}

// Whether each position of `own` that is in one of `premises` is also in one of `conclusions`.
// Their automata run side by side, and every combination of states that can be reached is visited.
bool implies(const Lemma& own, const std::vector<Shifted>& premises,
             const std::vector<Shifted>& conclusions, const Budget& budget) {
  if (premises.empty()) return true;
  // Boxes are the same sets in every base, and base 2 has the fewest letters.
  const bool has_only_boxes = is_box(own) && std::ranges::all_of(conclusions, [](auto& each) {
                                return is_box(*each.lemma);
                              });
  const int base = has_only_boxes ? 2 : own.automaton.alphabet.base;
  std::vector<Automaton> automata;
  Reservation memory(budget);
  std::uint64_t bytes = 0;
  const auto add = [&](const Shifted& set) {
    const Automaton& added =
        automata.emplace_back(before_move(*set.lemma, set.change, own.slots, base, budget));
    memory.require(bytes += added.size() * (32 + added.alphabet.size() * sizeof(AutomatonState)));
  };
  add({&own, Tuple(premises[0].change.size())});
  std::ranges::for_each(premises, add);
  std::ranges::for_each(conclusions, add);

  using Combination = std::vector<AutomatonState>;
  const auto some_accepts = [&](const Combination& states, std::size_t first, std::size_t end) {
    while (first < end && !automata[first].accepting[states[first]]) ++first;
    return first < end;
  };
  const std::size_t letters = automata[0].alphabet.size();
  Combination next(automata.size());
  boost::unordered_flat_set<Combination> seen{next};
  for (std::vector<Combination> pending{next}; !pending.empty();) {
    budget.charge(work_per_product_step * static_cast<double>(letters * automata.size()));
    budget.check();
    if (seen.size() * (next.size() + 10) > max_product_size)
      throw OutOfReach("a product automaton passes the size limit");
    memory.require(bytes +
                   std::uint64_t{seen.size()} * (next.size() + 20) * sizeof(AutomatonState));
    const Combination here = std::move(pending.back());
    pending.pop_back();
    if (some_accepts(here, 0, 1) && some_accepts(here, 1, 1 + premises.size()) &&
        !some_accepts(here, 1 + premises.size(), here.size()))
      return false;
    if (automata[0].is_trap(here[0])) continue;
    for (std::size_t letter = 0; letter < letters; ++letter) {
      for (std::size_t i = 0; i < here.size(); ++i) next[i] = automata[i].next[here[i]][letter];
      if (seen.insert(next).second) pending.push_back(next);
    }
  }
  return true;
}

// At most how much a level of the potential rises by a move from one lemma to another: its sign, or
// 1 if there is no bound. A counter that takes many values must not gain weight, and then its least
// value is the worst case.
int sign_of_rise(const Lemma& own, const Level& before, const Shifted& cited, const Level& after) {
  BigInt rise = BigInt(after.offset) - before.offset;
  for (std::size_t i = 0; i < cited.change.size(); ++i) {
    const Slot from = own.slot(i);
    const Slot to = cited.lemma->slot(i);
    if (before.weights[i] == 0 && after.weights[i] == 0) continue;
    if (after.weights[i] > before.weights[i] && !from.is_exact() && !to.is_exact()) return 1;
    const std::int64_t least = least_before(from, cited.change[i], to);
    rise +=
        BigInt(after.weights[i]) * (least + cited.change[i]) - BigInt(before.weights[i]) * least;
  }
  return rise.sign();
}

// Whether the change can take values that suit the slots of `own` to ones that suit the cited.
bool can_lead_into(const Lemma& own, const Shifted& cited) {
  for (std::size_t i = 0; i < cited.change.size(); ++i) {
    const Slot from = own.slot(i);
    const Slot to = cited.lemma->slot(i);
    const std::int64_t least = least_before(from, cited.change[i], to);
    if ((from.is_exact() && least != from.value) ||
        (to.is_exact() && least + cited.change[i] != to.value))
      return false;
  }
  return true;
}

class LemmaChecker {
 public:
  LemmaChecker(const Certificate& certificate, const Budget& budget)
      : certificate_(certificate),
        budget_(budget),
        zero_{Tuple(certificate.counters.size())},
        anywhere_{.automaton = constant_automaton({certificate.base, 0}, true),
                  .slots = std::vector(certificate.counters.size(), Slot{Slot::Kind::at_least})} {
    for (const Lemma& lemma : certificate.lemmas) by_control_[lemma.control].push_back(&lemma);
  }

  // Why the lemma does not follow from those that it may cite, or null if it does.
  std::optional<std::string> find_flaw(const Lemma& lemma) const {
    const std::vector<Tuple>& tuples = certificate_.game.tuples();
    const std::vector<Shifted> always{{&anywhere_, zero_.weights}};
    std::vector<Shifted> has_move;  // which matters only in misere play
    for (std::size_t move = 0; certificate_.misere && move < tuples.size(); ++move) {
      if (const auto next = option(lemma, tuples[move])) has_move.push_back(next->legal);
    }
    if (lemma.is_won) {
      std::vector<Shifted> cited;
      for (const std::size_t move : lemma.moves) {
        if (const auto next = option(lemma, tuples[move]))
          cited.insert(cited.end(), next->cited.begin(), next->cited.end());
      }
      if (has_box_for(lemma, cited, false) ||
          implies(lemma, certificate_.misere ? has_move : always, cited, budget_))
        return std::nullopt;
      return "at one of its positions, no move is shown to win";
    }
    if (certificate_.misere && !implies(lemma, always, has_move, budget_))
      return "at one of its positions there is no move, which wins";
    for (const Tuple& tuple : tuples) {
      const auto next = option(lemma, tuple);
      if (!next || has_box_for(lemma, next->cited, true) ||
          implies(lemma, {next->legal}, next->cited, budget_))
        continue;
      return fmt::format("at one of its positions, the move ({}) is not shown to lose",
                         fmt::join(tuple, ", "));
    }
    return std::nullopt;
  }

 private:
  // Where a move is legal, and the lemmas that may be cited for the position after it.
  struct Option {
    Shifted legal;
    std::vector<Shifted> cited;
  };

  static bool has_box_for(const Lemma& own, const std::vector<Shifted>& cited, bool if_legal) {
    return std::ranges::any_of(
        cited, [&](const Shifted& each) { return always_leads_into(own, each, if_legal); });
  }

  // Null if the move is illegal at every position of the lemma.
  std::optional<Option> option(const Lemma& lemma, const Tuple& tuple) const {
    budget_.charge(work_per_option);
    Position control = lemma.control;
    for (std::size_t i = 0; i < control.size(); ++i) control[i] += tuple[i];
    Option option{{&anywhere_, certificate_.take_counters(control)}};
    if (std::ranges::min(control) < 0 || !can_lead_into(lemma, option.legal)) return std::nullopt;
    const auto candidates = by_control_.find(control);
    if (candidates == by_control_.end()) return option;
    Shifted cited = option.legal;
    for (const Lemma* other : candidates->second) {
      cited.lemma = other;
      if (other->is_won != lemma.is_won && can_lead_into(lemma, cited) && falls(lemma, cited))
        option.cited.push_back(cited);
    }
    return option;
  }

  // Whether the move surely lowers the potential, or keeps it and leads to an earlier lemma.
  bool falls(const Lemma& own, const Shifted& cited) const {
    const auto level = [&](const Lemma& lemma, std::size_t i) -> const Level& {
      return i < lemma.levels.size() ? lemma.levels[i] : zero_;
    };
    for (std::size_t i = 0; i < std::max(own.levels.size(), cited.lemma->levels.size()); ++i) {
      if (const int sign = sign_of_rise(own, level(own, i), cited, level(*cited.lemma, i)))
        return sign < 0;
    }
    const int sign = sign_of_rise(own, {certificate_.weights, own.offset}, cited,
                                  {certificate_.weights, cited.lemma->offset});
    return sign < 0 || (sign == 0 && cited.lemma < &own);
  }

  const Certificate& certificate_;
  const Budget& budget_;
  Level zero_;
  Lemma anywhere_;  // every position, so a move leads into it wherever it is legal
  boost::unordered_flat_map<Position, std::vector<const Lemma*>> by_control_;
};

}  // namespace

// The key is the lemma's state, and a carry for each counter. From a counter the change is added
// and the slot's value is taken, so an exact slot must leave only zeros. With enough leading zeros,
// each carry ends as 0, or as -1 where the sum is negative. The empty key accepts nothing.
Automaton before_move(const Lemma& lemma, const Tuple& change, const std::vector<Slot>& known,
                      int base, const Budget& budget) {
  using Key = std::vector<std::int64_t>;
  const auto is_known = [&](std::size_t i) { return !known.empty() && known[i].is_exact(); };
  Key start{0};
  Alphabet alphabet{base, 0};
  for (std::size_t i = 0; i < change.size(); ++i) {
    start.push_back((is_known(i) ? known[i].value : 0) + change[i] - lemma.slot(i).value);
    if (!is_known(i)) ++alphabet.tracks;
  }
  if (!fits_alphabet(base, alphabet.tracks)) throw OutOfReach("an automaton passes the size limit");
  const auto step = [&](Key key, std::size_t letter) {
    if (key.empty()) return key;
    std::size_t sum_letter = 0;
    for (std::size_t i = 0, place = 1; i < change.size(); ++i) {
      std::int64_t sum = key[i + 1];
      if (!is_known(i)) {
        sum += static_cast<std::int64_t>(letter % base);
        letter /= base;
      }
      key[i + 1] = floor_divide(sum, base);
      const auto digit = static_cast<std::size_t>(sum - key[i + 1] * base);
      if (lemma.slot(i).is_exact() && digit != 0) return Key();
      if (lemma.slot(i).is_read()) sum_letter += digit * std::exchange(place, place * base);
    }
    key[0] = lemma.automaton.next[static_cast<std::size_t>(key[0])][sum_letter];
    return key;
  };
  const auto accepts = [&](Key key) -> bool {
    const auto has_carry = [&](const auto& test) {
      return std::any_of(key.begin() + 1, key.end(), test);
    };
    while (!key.empty() && has_carry([](std::int64_t carry) { return carry > 0; }))
      key = step(std::move(key), 0);
    return !key.empty() && !has_carry([](std::int64_t carry) { return carry < 0; }) &&
           lemma.automaton.accepting[static_cast<std::size_t>(key[0])];
  };
  return unfold(alphabet, start, step, accepts, budget);
}

std::optional<std::string> find_flaw(const Certificate& certificate, const Budget& budget) {
  if (auto flaw = find_shape_flaw(certificate)) return flaw;
  const LemmaChecker checker(certificate, budget);
  for (std::size_t number = 0; number < certificate.lemmas.size(); ++number) {
    budget.check();
    if (const auto flaw = checker.find_flaw(certificate.lemmas[number]))
      return fmt::format("lemma {}: {}", number, *flaw);
  }
  return std::nullopt;
}

}  // namespace vecgame
