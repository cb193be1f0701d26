#include "runtime/proof/finder/loops/outcome_map.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>
#include <vecgame/game.hpp>

#include "runtime/base/rounding.hpp"

namespace vecgame::loops {
namespace {

// The guesses that one substitution may keep, in all its states together.
constexpr std::size_t max_guesses = 8 * max_transitions;
constexpr std::int64_t max_slack = 1 << 14;

constexpr double work_per_map_step = 25;
constexpr double work_per_refined_step = 4;

// Numbers the keys in the order in which they are met.
template <class Key>
class Numbering {
 public:
  std::size_t size() const { return keys_.size(); }
  const Key& operator[](std::size_t number) const { return keys_[number]; }

  AutomatonState number_of(const Key& key) {
    const auto [entry, is_new] = numbers_.try_emplace(key, keys_.size());
    if (is_new) keys_.push_back(key);
    return entry->second;
  }

 private:
  std::deque<Key> keys_;
  boost::unordered_flat_map<Key, AutomatonState> numbers_;
};

// As unfold() does, but with a hash table, since the alphabets here are large. step(key, letter,
// next) overwrites `next`.
template <class Key>
OutcomeMap unfold_map(Alphabet alphabet, const Key& start, const auto& step, const auto& result,
                      const Budget& budget) {
  const std::size_t letters = alphabet.size();
  Reservation memory(budget);
  OutcomeMap map{alphabet};
  Numbering<Key> keys;
  keys.number_of(start);
  Key next = start;
  for (std::size_t state = 0; state < keys.size(); ++state) {
    if (keys.size() * letters > max_transitions)
      throw OutOfReach("an automaton passes the size limit");
    memory.require(std::uint64_t{keys.size()} * (200 + 2 * letters * sizeof(AutomatonState)));
    budget.charge(work_per_map_step * static_cast<double>(letters + 8));
    budget.check();
    map.results.push_back(result(keys[state]));
    for (std::size_t letter = 0; letter < letters; ++letter) {
      step(keys[state], letter, next);
      map.next.push_back(keys.number_of(next));
    }
  }
  return map;
}

// Reads the tracks, and guesses the digits of the count of rounds. A *guess* is a carry for each
// term, and then the state of the map.
class Substitution {
 public:
  using Guesses = std::vector<AutomatonState>;

  Substitution(const OutcomeMap& map, Alphabet alphabet, const std::vector<Term>& terms,
               const Budget& budget)
      : map_(map),
        map_letters_(map.alphabet.size()),
        alphabet_(alphabet),
        terms_(terms),
        round_digits_(std::ranges::count(terms, 0, &Term::per_round) == std::ssize(terms)
                          ? 1
                          : alphabet.base),
        budget_(budget),
        memory_(budget) {}

  Guesses starts(std::int64_t slack) {
    Guess guess(terms_.size() + 1);
    std::ranges::transform(terms_, guess.begin(), &Term::constant);
    Guesses starts;
    for (std::int64_t i = 0; i <= slack; ++i, --guess[0])
      starts.push_back(guesses_.number_of(guess));
    return starts;
  }

  void step(const Guesses& from, std::size_t letter, Guesses& to) {
    to.clear();
    for (const AutomatonState guess : from) {
      const Row& row = rows_[guess];
      to.insert(to.end(), row.targets.begin() + row.starts[letter],
                row.targets.begin() + row.starts[letter + 1]);
    }
    std::ranges::sort(to);
    to.erase(std::unique(to.begin(), to.end()), to.end());
  }

  // Must be called before step() is given these guesses.
  std::optional<Result> visit(const Guesses& guesses) {
    store(guesses.size());
    budget_.charge(work_per_map_step / 4 * static_cast<double>(guesses.size() * alphabet_.size()));
    std::optional<Result> result;
    for (const AutomatonState guess : guesses) {
      while (rows_.size() <= guess) add_row(guesses_[rows_.size()]);
      result = std::max(result, rows_[guess].result);
    }
    return result;
  }

 private:
  using Guess = std::vector<std::int64_t>;

  struct Row {
    std::optional<Result> result;
    std::vector<AutomatonState> starts;  // in `targets`, by letter
    Guesses targets;
  };

  void store(std::size_t count) {
    stored_ += count;
    if (stored_ > max_guesses) throw OutOfReach("an automaton passes the size limit");
    memory_.require(std::uint64_t{stored_} * 2 * sizeof(AutomatonState));
  }

  // Returns whether the guess can still be right.
  bool read(const Guess& from, const std::vector<int>& digits, int round_digit, Guess& to) const {
    const int base = alphabet_.base;
    std::size_t letter = 0;
    for (std::size_t i = 0, place = 1; i < terms_.size(); ++i) {
      const Term& term = terms_[i];
      const std::int64_t sum =
          from[i] + (term.track ? digits[*term.track] : 0) + term.per_round * round_digit;
      to[i] = floor_divide(sum, base);
      const auto digit = static_cast<std::size_t>(sum - to[i] * base);
      if (term.use == Term::Use::zero && digit != 0) return false;
      if (term.use == Term::Use::read) letter += digit * std::exchange(place, place * base);
    }
    to.back() = map_.next[static_cast<std::size_t>(from.back()) * map_letters_ + letter];
    return true;
  }

  std::optional<Result> result_of(Guess guess) const {
    for (std::size_t i = 0; i < terms_.size(); ++i) {
      if ((guess[i] < 0) != (terms_[i].use == Term::Use::negative)) return std::nullopt;
    }
    const std::vector<int> zeros(alphabet_.tracks);
    while (std::any_of(guess.begin(), guess.end() - 1, [](auto carry) { return carry > 0; })) {
      if (!read(guess, zeros, 0, guess)) return std::nullopt;
    }
    return map_.results[static_cast<std::size_t>(guess.back())];
  }

  void add_row(const Guess& guess) {
    const std::size_t letters = alphabet_.size();
    budget_.charge(work_per_map_step * static_cast<double>(letters * round_digits_ + 8));
    budget_.check();
    Row row{result_of(guess), {0}};
    std::vector<int> digits(alphabet_.tracks);
    Guess next = guess;
    for (std::size_t letter = 0; letter < letters; ++letter) {
      for (int round_digit = 0; round_digit < round_digits_; ++round_digit) {
        if (read(guess, digits, round_digit, next)) row.targets.push_back(guesses_.number_of(next));
      }
      row.starts.push_back(static_cast<AutomatonState>(row.targets.size()));
      for (std::size_t i = 0; i < digits.size() && ++digits[i] == alphabet_.base; ++i)
        digits[i] = 0;
    }
    store(row.starts.size() + row.targets.size() + 8 * guess.size());
    rows_.push_back(std::move(row));
  }

  const OutcomeMap& map_;
  std::size_t map_letters_;
  Alphabet alphabet_;
  const std::vector<Term>& terms_;
  int round_digits_;
  const Budget& budget_;
  Reservation memory_;
  std::size_t stored_ = 0;
  Numbering<Guess> guesses_;
  std::vector<Row> rows_;  // by guess
};

}  // namespace

bool OutcomeMap::has(Result result) const {
  return std::ranges::count(results, result) > 0;
}

Result OutcomeMap::at(std::vector<std::int64_t> tracks) const {
  std::size_t state = 0;
  while (std::ranges::count(tracks, 0) < std::ssize(tracks)) {
    for (std::size_t i = tracks.size(); i-- > 0; tracks[i] /= alphabet.base)
      state = state * alphabet.base + static_cast<std::size_t>(tracks[i] % alphabet.base);
    state = next[state];
  }
  return results[state];
}

OutcomeMap constant_map(Alphabet alphabet, Result result) {
  return {alphabet, std::vector<AutomatonState>(alphabet.size()), {result}};
}

OutcomeMap map_of(const Automaton& won) {
  OutcomeMap map{won.alphabet};
  for (std::size_t state = 0; state < won.size(); ++state) {
    map.next.insert(map.next.end(), won.next[state].begin(), won.next[state].end());
    map.results.push_back(won.accepting[state] ? Result::won : Result::lost);
  }
  return map;
}

Automaton set_of(OutcomeMap map, Result result, const Budget& budget) {
  for (Result& each : map.results) each = each == result ? Result::won : Result::lost;
  map = minimised(map, budget);
  const auto letters = static_cast<std::ptrdiff_t>(map.alphabet.size());
  Automaton set{map.alphabet};
  for (auto row = map.next.begin(); row != map.next.end(); row += letters) {
    set.accepting.push_back(map.results[set.size()] == Result::won);
    set.next.emplace_back(row, row + letters);
  }
  return set;
}

// Moore's method: states are parted by the blocks that their letters lead to, until no block
// splits.
OutcomeMap minimised(const OutcomeMap& map, const Budget& budget) {
  const std::size_t letters = map.alphabet.size();
  std::vector<AutomatonState> blocks(map.results.size());
  std::vector<AutomatonState> row(letters + 1);
  for (std::size_t count = 0;;) {
    budget.charge(work_per_refined_step *
                  static_cast<double>(map.next.size() + 20 * blocks.size()));
    budget.check();
    Numbering<std::vector<AutomatonState>> rows;
    std::vector<AutomatonState> refined(blocks.size());
    for (std::size_t state = 0; state < blocks.size(); ++state) {
      for (std::size_t letter = 0; letter < letters; ++letter)
        row[letter] = blocks[map.next[state * letters + letter]];
      row[letters] = static_cast<AutomatonState>(map.results[state]);
      refined[state] = rows.number_of(row);
    }
    blocks = std::move(refined);
    if (std::exchange(count, rows.size()) != rows.size()) continue;
    OutcomeMap least{map.alphabet};
    for (std::size_t block = 0; block < count; ++block) {
      least.next.insert(least.next.end(), rows[block].begin(), rows[block].end() - 1);
      least.results.push_back(static_cast<Result>(rows[block].back()));
    }
    return least;
  }
}

OutcomeMap joined(const OutcomeMap& one, const OutcomeMap& other,
                  Result (*operation)(Result, Result), const Budget& budget) {
  using Pair = std::pair<AutomatonState, AutomatonState>;
  const std::size_t letters = one.alphabet.size();
  const auto step = [&](Pair from, std::size_t letter, Pair& to) {
    to = {one.next[from.first * letters + letter], other.next[from.second * letters + letter]};
  };
  const auto result = [&](Pair pair) {
    return operation(one.results[pair.first], other.results[pair.second]);
  };
  return minimised(unfold_map(one.alphabet, Pair(), step, result, budget), budget);
}

// The states of a map are numbered breadth first, so each is first met from an earlier one.
std::optional<std::vector<std::int64_t>> difference_between(const OutcomeMap& one,
                                                            const OutcomeMap& other,
                                                            const Budget& budget) {
  const auto differ = [](Result left, Result right) {
    return left != right ? Result::won : Result::lost;
  };
  const OutcomeMap map = joined(one, other, differ, budget);
  if (!map.has(Result::won)) return std::nullopt;
  const Alphabet alphabet = map.alphabet;
  std::vector<std::int64_t> point(alphabet.tracks);
  for (auto state = static_cast<std::size_t>(std::ranges::find(map.results, Result::won) -
                                             map.results.begin());
       state != 0;) {
    const auto step =
        static_cast<std::size_t>(std::ranges::find(map.next, state) - map.next.begin());
    for (std::size_t i = 0; i < point.size(); ++i) {
      if (point[i] > max_entry / alphabet.base) throw OutOfReach(Limit::number_size);
      point[i] = point[i] * alphabet.base + alphabet.digit(step % alphabet.size(), i);
    }
    state = step / alphabet.size();
  }
  return point;
}

OutcomeMap substituted(const OutcomeMap& map, Alphabet alphabet, const std::vector<Term>& terms,
                       std::int64_t slack, Result elsewhere, const Budget& budget) {
  if (slack > max_slack) throw OutOfReach("an automaton passes the size limit");
  Substitution substitution(map, alphabet, terms, budget);
  const auto result = [&](const Substitution::Guesses& guesses) {
    return substitution.visit(guesses).value_or(elsewhere);
  };
  return minimised(unfold_map(alphabet, substitution.starts(slack),
                              std::bind_front(&Substitution::step, &substitution), result, budget),
                   budget);
}

}  // namespace vecgame::loops
