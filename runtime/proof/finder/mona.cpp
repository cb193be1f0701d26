// A number is a few sets of places, one for each bit of its digits. An automaton is a predicate
// that guesses its run, with the state at each place spelt in binary by further sets.
//
// The obligations are derived here afresh, not taken from the checker, which they are to confirm.
#include "runtime/proof/finder/mona.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include <fmt/ranges.h>

#include "runtime/base/rounding.hpp"
#include "runtime/proof/automata/number_sets.hpp"
#include "runtime/proof/checker/subject.hpp"

namespace vecgame {
namespace {

using Names = std::vector<std::string>;

Names numbered(std::string_view stem, std::size_t count) {
  Names names(count);
  for (std::size_t i = 0; i < count; ++i) names[i] = fmt::format("{}{}", stem, i);
  return names;
}

std::string joined(const Names& parts, std::string_view separator, std::string_view if_empty = "") {
  return parts.empty() ? std::string(if_empty) : fmt::to_string(fmt::join(parts, separator));
}

std::string spells(const Names& sets, std::string_view place, std::size_t value) {
  Names parts(sets.size());
  for (std::size_t bit = 0; bit < sets.size(); ++bit) {
    parts[bit] =
        fmt::format("{} {} {}", place, (value >> bit & 1) != 0 ? "in" : "notin", sets[bit]);
  }
  return joined(parts, " & ", "true");
}

// The pairs (x, x + change). The key is the carry.
Automaton adder(int base, std::int64_t change, const Budget& budget) {
  using Key = std::optional<std::int64_t>;
  const Alphabet alphabet{base, 2};
  const auto step = [&](Key carry, std::size_t letter) -> Key {
    if (!carry) return carry;
    const std::int64_t rest = *carry + alphabet.digit(letter, 0) - alphabet.digit(letter, 1);
    return rest % base == 0 ? Key(rest / base) : std::nullopt;
  };
  return unfold(
      alphabet, Key(change), step, [](Key carry) { return carry == 0; }, budget);
}

class MonaWriter {
 public:
  MonaWriter(const Certificate& certificate, const Budget& budget)
      : certificate_(certificate),
        subject_(certificate.game, certificate.theorem()),
        budget_(budget),
        digit_bits_(std::bit_width(static_cast<unsigned>(certificate.base - 1))),
        tracks_(certificate.counters.size()) {
    for (const Lemma& lemma : certificate.lemmas) depth_ = std::max(depth_, lemma.levels.size());
  }

  std::string write() {
    if (subject_.claim())
      define("claim", minimise(subject_.claimed(certificate_.base, budget_), budget_));
    define("asked", minimise(subject_.asked(certificate_.base, budget_), budget_));
    Names obligations;
    for (std::size_t number = 0; number < certificate_.lemmas.size(); ++number) {
      define_lemma(number);
      obligations.push_back(obligation(number));
    }
    obligations.push_back(conclusion());
    return fmt::format(
        "# The obligations of a vecgame proof, in base {}{}. Run: mona -q FILE\nws1s;\n\n{}\n{};\n",
        certificate_.base, certificate_.misere ? " and misere play" : "", definitions_,
        joined(obligations, "\n&\n"));
  }

 private:
  Names digit_sets(char letter, std::size_t track) const {
    return numbered(fmt::format("{}{}b", letter, track), digit_bits_);
  }

  std::string number(char letter, std::size_t track) const {
    return joined(digit_sets(letter, track), ",");
  }

  std::string numbers(char letter, std::size_t tracks) const {
    Names parts(tracks);
    for (std::size_t track = 0; track < tracks; ++track) parts[track] = number(letter, track);
    return joined(parts, ",");
  }

  void define(const std::string& name, const Automaton& automaton) {
    const Alphabet& alphabet = automaton.alphabet;
    const Names run = numbered("Q", std::bit_width(std::max<std::size_t>(automaton.size() - 1, 1)));
    Names steps;
    Names ends;
    for (std::size_t state = 0; state < automaton.size(); ++state) {
      Names letters;
      for (std::size_t letter = 0; letter < alphabet.size(); ++letter) {
        Names parts{spells(run, "p+1", automaton.next[state][letter])};
        for (std::size_t track = 0; track < alphabet.tracks; ++track) {
          parts.push_back(spells(digit_sets('X', track), "p", alphabet.digit(letter, track)));
        }
        letters.push_back(joined(parts, " & "));
      }
      steps.push_back(
          fmt::format("{} & (\n      {})", spells(run, "p", state), joined(letters, " |\n      ")));
      if (automaton.accepting[state]) ends.push_back(spells(run, "last", state));
    }
    Names silent(alphabet.tracks);
    for (std::size_t track = 0; track < alphabet.tracks; ++track)
      silent[track] = spells(digit_sets('X', track), "p", 0);
    definitions_ += fmt::format(
        "pred {}(var2 {}) = ex1 last: ex2 {}: {} & ({}) &\n  (all1 p: p >= last => {}) &\n  (all1 "
        "p: p < last => (\n    {}));\n",
        name, numbers('X', alphabet.tracks), joined(run, ","), spells(run, "0", 0),
        joined(ends, " | ", "false"), joined(silent, " & "), joined(steps, " |\n    "));
  }

  // A predicate of all the counters. The automaton gets those that it reads.
  void define_lemma(std::size_t index) {
    const Lemma& lemma = certificate_.lemmas[index];
    if (lemma.slots.empty()) return define(fmt::format("lemma{}", index), lemma.automaton);
    Names parts;
    Names read;
    for (std::size_t track = 0; track < tracks_; ++track) {
      const Slot slot = lemma.slots[track];
      if (slot.is_read()) {
        read.push_back(number('X', track));
        continue;
      }
      const std::string name =
          fmt::format("{}{}", slot.is_exact() ? "exactly" : "from", slot.value);
      const Operation comparison = slot.is_exact() ? Operation::equal : Operation::greater_equal;
      if (slots_.insert(slot).second)
        define(name, vecgame::numbers(certificate_.base, comparison, slot.value, budget_));
      parts.push_back(fmt::format("{}({})", name, number('X', track)));
    }
    if (read.empty()) {
      parts.emplace_back(lemma.automaton.accepting[0] ? "true" : "false");
    } else {
      define(fmt::format("set{}", index), lemma.automaton);
      parts.push_back(fmt::format("set{}({})", index, joined(read, ",")));
    }
    definitions_ += fmt::format("pred lemma{}(var2 {}) = {};\n", index, numbers('X', tracks_),
                                joined(parts, " & "));
  }

  // Y is X after the tuple.
  std::string sum(const Tuple& tuple) {
    Names parts;
    for (std::size_t track = 0; track < tracks_; ++track) {
      const std::int64_t change = tuple[certificate_.counters[track]];
      const std::string name = fmt::format("{}{}", change < 0 ? "minus" : "plus", std::abs(change));
      if (changes_.insert(change).second) define(name, adder(certificate_.base, change, budget_));
      parts.push_back(fmt::format("{}({},{})", name, number('X', track), number('Y', track)));
    }
    return joined(parts, " & ");
  }

  std::vector<Level> potential(const Lemma& lemma) const {
    std::vector<Level> levels = lemma.levels;
    levels.resize(depth_, {Tuple(tracks_)});
    levels.push_back({certificate_.weights, lemma.offset});
    return levels;
  }

  // The potential falls least where the counters are least, unless one that varies gains weight. So
  // it is worked out here: MONA counts in unary.
  bool falls(const Lemma& lemma, const Tuple& tuple, const Lemma& target) const {
    const std::vector<Level> old_levels = potential(lemma);
    const std::vector<Level> new_levels = potential(target);
    for (std::size_t level = 0; level <= depth_; ++level) {
      BigInt before = old_levels[level].offset;
      BigInt after = new_levels[level].offset;
      for (std::size_t track = 0; track < tracks_; ++track) {
        const std::int64_t change = tuple[certificate_.counters[track]];
        const Slot from = lemma.slot(track);
        const Slot to = target.slot(track);
        const BigInt old_weight = old_levels[level].weights[track];
        const BigInt new_weight = new_levels[level].weights[track];
        const std::int64_t value = std::max(from.value, to.value - change);
        if (!from.allows(value) || !to.allows(value + change)) return false;
        if (!from.is_exact() && !to.is_exact() && new_weight > old_weight) return false;
        before += old_weight * value;
        after += new_weight * (value + change);
      }
      if (before != after) return after < before;
    }
    return &target < &lemma;
  }

  // Y is in a lemma of the other outcome, and the potential has fallen.
  std::string cited(std::size_t number, const Tuple& tuple, const Position& control) const {
    const Lemma& lemma = certificate_.lemmas[number];
    Names parts;
    for (std::size_t other = 0; other < certificate_.lemmas.size(); ++other) {
      const Lemma& target = certificate_.lemmas[other];
      if (target.control == control && target.is_won != lemma.is_won && falls(lemma, tuple, target))
        parts.push_back(fmt::format("lemma{}({})", other, numbers('Y', tracks_)));
    }
    return joined(parts, " | ", "false");
  }

  std::string obligation(std::size_t number) {
    const Lemma& lemma = certificate_.lemmas[number];
    const std::vector<Tuple>& tuples = certificate_.game.tuples();
    Names parts;
    Names legal;
    for (std::size_t move = 0; move < tuples.size(); ++move) {
      Position control = lemma.control;
      std::ranges::transform(control, tuples[move], control.begin(), std::plus{});
      Tuple change = tuples[move];
      if (certificate_.modulus > 1) change[1] = floor_divide(control[1], certificate_.modulus);
      for (const std::size_t counter : certificate_.counters)
        control[counter] -= change[counter] * (counter == 1 ? certificate_.modulus : 1);
      if (std::ranges::min(control) < 0) continue;
      if (certificate_.misere)
        legal.push_back(fmt::format("(ex2 {}: {})", numbers('Y', tracks_), sum(change)));
      if (lemma.is_won && std::ranges::count(lemma.moves, move) == 0) continue;
      parts.push_back(fmt::format("({} {}: {} {} ({}))", lemma.is_won ? "ex2" : "all2",
                                  numbers('Y', tracks_), sum(change), lemma.is_won ? "&" : "=>",
                                  cited(number, change, control)));
    }
    if (certificate_.misere)
      parts.push_back(
          fmt::format("{}({})", lemma.is_won ? "~" : "", joined(legal, " | ", "false")));
    return fmt::format(
        "# Lemma {0}: {1}\n(all2 {2}: lemma{0}({2}) => (\n  {3}))", number,
        lemma.is_won ? "some move leads to a lost position."
                     : "every move leads to a won position.",
        numbers('X', tracks_),
        lemma.is_won ? joined(parts, " |\n  ", "false") : joined(parts, " &\n  ", "true"));
  }

  // A constant, as the sets of places at which its digits have each bit.
  std::string literal(std::int64_t value) const {
    const std::vector<int> digits = digits_of(value, certificate_.base);
    Names sets;
    for (std::size_t bit = 0; bit < digit_bits_; ++bit) {
      Names places;
      for (std::size_t place = 0; place < digits.size(); ++place) {
        if ((digits[place] >> bit & 1) != 0) places.push_back(std::to_string(place));
      }
      sets.push_back(places.empty() ? "empty" : "{" + joined(places, ",") + "}");
    }
    return joined(sets, ",");
  }

  // X holds the axes of the domain, each of which must be a counter.
  std::string conclusion() const {
    const std::vector<std::size_t>& axes = subject_.axes();
    if (!subject_.is_read_by(certificate_)) return "false";
    Position control;
    for (const OpenRange& range : subject_.ranges()) control.push_back(range.first);
    Names counters;
    for (const std::size_t counter : certificate_.counters) {
      const auto axis = std::ranges::find(axes, counter);
      const std::int64_t modulus = counter == 1 ? certificate_.modulus : 1;
      counters.push_back(axis != axes.end() ? number('X', axis - axes.begin())
                                            : literal(control[counter] / modulus));
      control[counter] %= modulus;
    }
    Names won;
    Names lost;
    for (std::size_t number = 0; number < certificate_.lemmas.size(); ++number) {
      const Lemma& lemma = certificate_.lemmas[number];
      if (lemma.control != control) continue;
      (lemma.is_won ? won : lost)
          .push_back(fmt::format("lemma{}({})", number, joined(counters, ",")));
    }
    const std::string position = numbers('X', axes.size());
    const std::string claim = fmt::format("claim({})", position);
    return fmt::format(
        "# The theorem, at every position that is asked about.\n(ex2 {0}: asked({0})) &\n(all2 "
        "{0}: asked({0}) => (\n  {1} & ({2}) | {3} & ({4})))",
        position, subject_.claim() ? claim : "true", joined(won, " | ", "false"),
        subject_.claim() ? "~" + claim : "true", joined(lost, " | ", "false"));
  }

  const Certificate& certificate_;
  Subject subject_;
  const Budget& budget_;
  std::size_t digit_bits_;
  std::size_t tracks_;
  std::string definitions_;
  std::set<std::int64_t> changes_;  // whose adders are defined
  std::set<Slot> slots_;            // whose predicates are defined
  std::size_t depth_ = 0;           // the most levels of a lemma
};

}  // namespace

std::string write_mona(const Certificate& certificate, const Budget& budget) {
  return MonaWriter(certificate, budget).write();
}

}  // namespace vecgame
