#include "compiler/export/solution/construction.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/encode/guards.hpp"
#include "compiler/machine/print.hpp"
#include "compiler/machine/rules.hpp"

namespace vecgame {
namespace {

// A longer table would keep the reader from the proof for pages.
constexpr std::size_t max_inline_tuples = 32;

class RefereeWriter {
 public:
  RefereeWriter(Document& document, const Machine& machine, const Game& game)
      : document_(document), machine_(machine), game_(game), names_(machine) {
    for (const auto& [code, entry] : states_of(game).by_code) {
      if (entry.role == Role::restart) continue;
      places_.emplace_back(code, &entry);
      if (entry.role == Role::over) over_ = name_in_prose(entry.state);
    }
    std::ranges::stable_sort(places_, {}, [](const auto& place) { return place.second->index; });
    start_code_ = side_of(game.tuples()[0], +1);
    for (const auto& [code, entry] : places_) {
      if (entry->role == Role::referee && code != start_code_)
        auxiliary_.try_emplace(entry->index, auxiliary_.size() + 1);
    }
    is_minimal_ = game.dimension() == machine.registers.size() + 2;
    require(game.tuples()[0][0] < 0 && sum_of(side_of(game.tuples()[0], -1)) == 0);
    start_ = name(entry_of(start_code_));
    find_purposes();
  }

  std::vector<Document::Row> write() {
    document_.heading("2. The tuples");
    write_codes();
    std::vector<Document::Row> rows = tuple_rows();
    const bool is_inline = game_.tuples().size() <= max_inline_tuples;
    document_.paragraph(
        "", fmt::format(
                "Let ${}$ consist of {} {} tuples{}. Each{} changes the registers, subtracts the "
                "codes that it takes, and adds the code that it puts. These share no nonzero "
                "coordinate, so the board must hold all that a tuple takes.",
                names_.tuple_set(), is_inline ? "these" : "the", game_.tuples().size(),
                is_inline ? "" : " of the appendix", is_minimal_ ? " but the six answers" : ""));
    if (is_inline) document_.table(std::exchange(rows, {}));
    document_.heading("3. The tuples force honest play");
    if (is_minimal_) {
      write_answers();
    } else {
      write_punishments();
    }
    write_honesty();
    return rows;
  }

 private:
  using Entry = StateNames::Entry;
  using Role = StateNames::Role;

  static void require(bool holds) {
    if (!holds) throw OutOfReach("the tuples are not of the form that the solution describes");
  }

  static Player mover_in(const Entry& entry) {
    return entry.mover == name_of(Player::first) ? Player::first : Player::second;
  }

  static std::int64_t sum_of(const Position& code) {
    return std::accumulate(code.begin(), code.end(), std::int64_t{0});
  }

  // The code that a tuple puts, for the sign +1, or that it takes, for -1.
  Position side_of(const Tuple& tuple, int sign) const {
    Position code(tuple.size());
    for (std::size_t i = machine_.registers.size(); i < tuple.size(); ++i)
      code[i] = std::max<std::int64_t>(0, sign * tuple[i]);
    return code;
  }

  const Entry& entry_of(const Position& code) const {
    const Entry* entry = states_of(game_).find(code);
    require(entry != nullptr && entry->role != Role::restart);
    return *entry;
  }

  std::string state_name(const Entry& entry) const {
    if (!auxiliary_.contains(entry.index)) return name_in_prose(entry.state);
    return fmt::format("`aux {}`", auxiliary_.at(entry.index));
  }

  std::string name(const Entry& entry) const {
    std::string text = state_name(entry);
    // After a punishment, the code of Over is in the other player's bank.
    if (entry.role == Role::over && !is_minimal_)
      return text + (entry.mover == "first" ? " 1" : " 2");
    if (!entry.is_shared) return text;
    return text + "/" + ProseNames::player(mover_in(entry));
  }

  Position without_registers(const Position& code) const {
    return {code.begin() + std::ssize(machine_.registers), code.end()};
  }

  // "0 `A`, 1 `B`": a packed code is its state's number, and then what that lacks of the sum.
  std::string packed_numbers() const {
    std::map<std::int64_t, std::string> states;
    for (const auto& [code, entry] : places_) {
      const Position own = without_registers(code);
      const std::int64_t number = own[0] + own[2];
      require(own == (mover_in(*entry) == Player::first ? Position{0, 0, number, sum_ - number}
                                                        : Position{number, sum_ - number, 0, 0}));
      require(states.try_emplace(number, state_name(*entry)).first->second == state_name(*entry));
    }
    std::vector<std::string> parts;
    for (auto next = states.begin(); next != states.end();) {
      const auto is_auxiliary = [](const auto& each) { return each.second.starts_with("`aux "); };
      const auto end = std::find_if_not(next, states.end(), is_auxiliary);
      if (std::distance(next, end) > 2) {
        const auto& last = *std::prev(end);
        parts.push_back(fmt::format("{} to {} are {} to {}", next->second, last.second, next->first,
                                    last.first));
        next = end;
      } else {
        parts.push_back(fmt::format("{} is {}", next->second, next->first));
        ++next;
      }
    }
    return list_in_prose(parts);
  }

  // Each player's codes must be the numbers from floor_ + 1 on, and the start's the highest of
  // Bob's.
  std::string minimal_codes() {
    ByPlayer<std::map<std::int64_t, std::string>> codes;
    for (const auto& [code, entry] : places_) {
      const Player mover = mover_in(*entry);
      require(without_registers(code)[mover == Player::first ? 1 : 0] == 0);
      codes[mover][sum_of(code)] = fmt::format("{} for {}", sum_of(code), state_name(*entry));
    }
    floor_ = std::ssize(places_) - 1;
    ByPlayer<std::vector<std::string>> texts;
    for (const Player mover : both_players) {
      for (const auto& [code, text] : codes[mover]) {
        texts[mover].push_back(text);
        require(code == floor_ + std::ssize(texts[mover]));
      }
    }
    require(without_registers(start_code_) == Position{0, floor_ + std::ssize(codes.second)});
    return fmt::format(
        "With Alice to move the code is $(c, 0)$, where $c$ is {}. With Bob to move it is $(0, "
        "c)$, "
        "where $c$ is {}.",
        list_in_prose(texts.first), list_in_prose(texts.second));
  }

  std::string codes_of_one_sum() {
    sum_ = sum_of(places_[0].first);
    for (const auto& [code, entry] : places_) require(sum_of(code) == sum_);
    std::string text;
    if (sum_ == 1) {
      std::vector<std::string> codes;
      codes.reserve(places_.size());
      for (const auto& [code, entry] : places_) {
        codes.push_back(fmt::format("{} in coordinate {}", name(*entry),
                                    std::ranges::max_element(code) - code.begin() + 1));
      }
      text = fmt::format("A code is a single 1: {}.", fmt::join(codes, "; "));
    } else {
      require(game_.dimension() == machine_.registers.size() + 4);
      text = fmt::format(
          "Number the states: {0}. State number $i$ has the code $(0, 0, i, {1} − i)$ with Alice "
          "to "
          "move, and $(i, {1} − i, 0, 0)$ with Bob to move.",
          packed_numbers(), sum_);
    }
    return fmt::format(
        "{0} The two codes of {1} are called {1} 1 and {1} 2, and either player may have to move "
        "at "
        "either. All codes are different, and the entries of each add up to {2}.",
        text, over_, sum_);
  }

  void write_codes() {
    const std::size_t dimension = game_.dimension();
    const bool has_shared = std::ranges::any_of(places_, [](const auto& place) {
      return place.second->is_shared && place.second->role != Role::over;
    });
    document_.paragraph(
        "", fmt::format(
                "Take ${} = {}$. The registers come first, and the other {} coordinates hold the "
                "code of the state. A rule that wins leads to an extra state {}, which has no "
                "rules.{} {}{}",
                names_.dimension(), dimension, dimension - machine_.registers.size(), over_,
                auxiliary_.empty() ? "" : " Section 3 explains the auxiliary states, called `aux`.",
                is_minimal_ ? minimal_codes() : codes_of_one_sum(),
                has_shared ? " Where both players can move in a state, the name of its code ends "
                             "with the mover's."
                           : ""));
  }

  // Rules may share a line, and so a label. A guard's tuples are then told apart by the state in
  // which the guard is checked.
  void find_purposes() {
    for (const std::size_t index : names_.states()) {
      const State& state = machine_.states[index];
      for (std::size_t i = 0; i < state.rules.size(); ++i) {
        const std::string rule = fmt::format("rule {}", names_.rule(index, i));
        purposes_[rule_label(machine_, state, state.rules[i])].emplace_back("", rule);
        for (const std::string_view verb : {"assert", "refute", "concede"}) {
          purposes_[guard_label(state, verb, state.rules[i].line)].emplace_back(
              guard_state_name(state, i, "check"), fmt::format("{} for {}", verb, rule));
        }
      }
    }
  }

  // The rule of the state game that a tuple belongs to, and which part of that rule it is.
  std::string purpose(const std::string& label, const Entry& from, const Entry& put) const {
    if (purposes_.contains(label)) {
      for (const auto& [check, text] : purposes_.at(label)) {
        if ((text.starts_with("assert") ? put : from).state.starts_with(check)) return text;
      }
    }
    require(!machine_.start.delta);
    return "refund";
  }

  // What the answers of the minimal encoding add to the codes.
  std::array<Position, 6> answers() const {
    const std::int64_t start = sum_of(start_code_);
    return {Position{-1, -floor_}, {-floor_, -1},   {-floor_, -start},
            {0, -floor_ - start},  {-1, 1 - start}, {1, -start - 1}};
  }

  std::vector<Document::Row> tuple_rows() {
    const std::vector<Tuple>& tuples = game_.tuples();
    std::vector<Document::Row> rows{{"purpose", "takes", "puts", "tuple"},
                                    {"opening", "", start_, tuple_in_prose(tuples[0])}};
    const std::size_t answer_count = is_minimal_ ? answers().size() : 0;
    require(tuples.size() > answer_count);
    for (std::size_t i = 1; i < tuples.size() - answer_count; ++i) {
      Position taken = side_of(tuples[i], -1);
      const Entry& put = entry_of(side_of(tuples[i], +1));
      const bool is_punishment = !is_minimal_ && sum_of(taken) == 2 * sum_;
      if (is_punishment) std::ranges::transform(taken, start_code_, taken.begin(), std::minus{});
      const Entry& from = entry_of(taken);
      require(from.mover != put.mover);
      require(is_punishment ? put.role == Role::over && tuples[i][0] == 0
                            : from.role != Role::over);
      if (is_punishment) punished_.insert(&from);
      rows.push_back({is_punishment ? "punishment" : purpose(game_.labels()[i], from, put),
                      name(from) + (is_punishment ? " and " + start_ : ""), name(put),
                      tuple_in_prose(tuples[i])});
    }
    for (std::size_t i = 0; i < answer_count; ++i) {
      const Tuple& tuple = tuples[tuples.size() - answer_count + i];
      Tuple expected(machine_.registers.size());
      std::ranges::copy(answers()[i], std::back_inserter(expected));
      require(tuple == expected);
      rows.push_back({fmt::format("answer {}", i + 1), "", "", tuple_in_prose(tuple)});
    }
    return rows;
  }

  void write_answers() {
    const std::int64_t start = sum_of(start_code_);
    document_.paragraph(
        "Dead positions.",
        fmt::format(
            "At $(n, 0, …, 0)$ every tuple but the opening needs a code, so Alice must open, and "
            "loses if she cannot. Write $(x, y)$ for the last two coordinates. If they hold a "
            "code, "
            "no answer is legal, since each needs both $x$ and $y$ to be positive, or else $y > "
            "{1}$. "
            "The mover can play a tuple of the current state, which leaves the code of a state "
            "where "
            "the opponent moves. Or the mover can cheat, with a tuple that takes a lower code, or "
            "by "
            "playing the opening once more: a restart. Call a position dead if $1 ≤ x + y ≤ {0}$. "
            "Every tuple but the opening needs a greater sum, so there one can only restart. Each "
            "cheat has an answer that leaves a dead position. In this table $r ≥ 1$, and $t$ is "
            "the "
            "code that the tuple puts.",
            floor_, start));
    const auto row = [&](const char* before, const char* cheat, const char* after, int answer,
                         const char* leaves) {
      const auto filled = [&](const char* text) {
        return fmt::format(fmt::runtime(text), floor_, start);
      };
      return Document::Row{before, cheat, filled(after), fmt::to_string(answer), filled(leaves)};
    };
    document_.table({{"before", "cheat", "after it", "answer", "leaves"},
                     row("$(c, 0)$", "takes $c − r$", "$(r, t)$", 1, "$(r − 1, t − {0})$"),
                     row("$(0, c)$", "takes $c − r$", "$(t, r)$", 2, "$(t − {0}, r − 1)$"),
                     row("$(c, 0)$", "restart", "$(c, {1})$", 3, "$(c − {0}, 0)$"),
                     row("$(0, c)$", "restart", "$(0, c + {1})$", 4, "$(0, c − {0})$"),
                     row("dead, $x ≥ 1$", "restart", "$(x, y + {1})$", 5, "$(x − 1, y + 1)$"),
                     row("dead, $x = 0$", "restart", "$(0, y + {1})$", 6, "$(1, y − 1)$")});
    document_.paragraph(
        "A cheat loses.",
        fmt::format("It is answered, and then the cheater can only restart, and is answered again. "
                    "Each restart lowers ${}$ and no answer changes it, so the cheater runs out of "
                    "moves. Whoever must move in {} can only cheat, and so loses.",
                    names_.registers()[0], over_));
  }

  void write_punishments() {
    document_.paragraph(
        "One code.",
        fmt::format(
            "At $(n, 0, …, 0)$ every tuple but the opening needs a code, so Alice must open, and "
            "loses if she cannot. Now let the board hold just one code. A punishment takes {} from "
            "the coordinates of the codes, which hold {}, so it is illegal. Of two different codes "
            "with the same sum, neither is at least the other in every coordinate, so no tuple of "
            "another state is legal. The mover can only play a tuple of the current state, which "
            "leaves just the code of a state where the opponent moves, or play the opening once "
            "more: a restart.",
            2 * sum_, sum_));
    document_.paragraph(
        "A restart loses.",
        fmt::format(
            "It adds the code of {0}. The opponent answers with the punishment that takes "
            "both codes, and only the code of {1} is left. Then the cheater can only restart "
            "again, and is punished again. Each restart lowers ${2}$ and no punishment "
            "changes it, so the cheater runs out of moves. Likewise, whoever must move in {1} "
            "loses.{3}",
            start_, over_, names_.registers()[0], unpunished()));
  }

  void write_honesty() {
    if (!machine_.start.delta) {
      document_.paragraph(
          "The start.",
          fmt::format("The opening takes 1 from ${}$, and in {} Bob can only refund it. Then Alice "
                      "moves in {}, with the registers as they were.",
                      names_.registers()[0], start_, names_.state(machine_.start.state)));
    }
    if (has_guards(machine_)) write_guards();
    document_.paragraph(
        "",
        fmt::format("{}So the game on the board is the state game with some losing moves added. "
                    "A strategy for the state game therefore serves on the board, if its player "
                    "also punishes any such move, and the two games have the same result.",
                    has_resignations() ? "A rule by which the mover loses at once has no final "
                                         "tuple, as having no move loses too. "
                                       : ""));
  }

  std::string unpunished() const {
    std::vector<std::string> states;
    for (const auto& [code, entry] : places_) {
      if (!punished_.contains(entry) && (states.empty() || states.back() != state_name(*entry)))
        states.push_back(state_name(*entry));
    }
    if (states.empty()) return "";
    return fmt::format(
        " No punishment is needed in {0}: every way there passes the condition ${1} = 0$, with "
        "nothing added to ${1}$ since, so a restart is illegal. (A false assertion of that "
        "condition "
        "is refuted before play gets there; see below.)",
        list_in_prose(states, "or"), names_.registers()[0]);
  }

  bool has_resignations() const {
    return std::ranges::any_of(places_, [&](const auto& place) {
      const Entry& entry = *place.second;
      const Player mover = mover_in(entry);
      return entry.role == Role::program &&
             std::ranges::any_of(machine_.states[entry.index].rules, [&](const Rule& rule) {
               return winner_after(rule, mover) == opponent(mover);
             });
    });
  }

  void write_guards() {
    document_.paragraph(
        "Conditions.",
        fmt::format(
            "A tuple cannot require that a register is small, so a rule with a condition takes "
            "three moves, through auxiliary states. The mover asserts the condition by subtracting "
            "its lower bounds, which is legal only if they hold. The opponent may refute an upper "
            "bound, by subtracting one more than the bound allows to be left, and going to {}; "
            "this is legal exactly when the bound is broken, and wins. Otherwise the opponent can "
            "only concede, which adds the lower bounds back, and the mover must then play the rule "
            "itself, or lose if it is illegal. So asserting a legal rule has just the effect of "
            "the "
            "rule, and any other assertion loses. (Where a condition allows several intervals, the "
            "mover asserts one of them, register by register. A bound that the rule's own "
            "tuple enforces by what it subtracts is not asserted, and a rule that is never legal "
            "needs no tuple.)",
            over_));
  }

  Document& document_;
  const Machine& machine_;
  const Game& game_;
  ProseNames names_;
  std::vector<std::pair<Position, const Entry*>> places_;  // with their codes
  std::map<std::size_t, std::size_t> auxiliary_;  // the numbers of the states that check guards
  // By label: how the name of a guard's state begins, and what a tuple through that state is for.
  std::map<std::string, std::vector<std::pair<std::string, std::string>>> purposes_;
  std::set<const Entry*> punished_;
  bool is_minimal_ = false;
  std::int64_t floor_ = 0;  // all codes of the minimal encoding are above this
  std::int64_t sum_ = 0;    // of any code of the other encodings
  Position start_code_;
  std::string over_;
  std::string start_;
};

}  // namespace

std::vector<Document::Row> write_referee(Document& document, const Machine& machine,
                                         const Game& game) {
  return RefereeWriter(document, machine, game).write();
}

}  // namespace vecgame
