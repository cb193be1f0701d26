#include "compiler/export/solution/construction.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "compiler/encode/guards.hpp"
#include "compiler/export/solution/term.hpp"
#include "compiler/machine/print.hpp"

namespace vecgame {
namespace {

bool has_guards(const Machine& machine) {
  return std::ranges::any_of(machine.states, [](const State& state) {
    return std::ranges::any_of(state.rules, [](const Rule& rule) { return !rule.guard.empty(); });
  });
}

std::string guard_in_prose(const Rule& rule, const ProseNames& names) {
  std::vector<std::string> parts;
  parts.reserve(rule.guard.size());
  for (const auto [index, comparison, bound] : rule.guard) {
    parts.push_back(fmt::format("${} {} {}$", names.registers()[index], sign_in_prose(comparison),
                                integer_in_prose(bound)));
  }
  return list_in_prose(parts);
}

class RefereeWriter {
 public:
  RefereeWriter(Document& document, const Machine& machine, const Game& game)
      : document_(document), machine_(machine), game_(game), names_(machine) {
    for (const auto& [code, entry] : states_of(game).by_code) {
      if (entry.role == Role::restart) continue;
      places_.emplace_back(code, &entry);
      if (entry.role == Role::referee) auxiliary_.insert(entry.index);
      if (entry.role == Role::over) over_ = name_in_prose(entry.state);
    }
    std::ranges::stable_sort(places_, {}, [](const auto& place) { return place.second->index; });
    sum_ = sum_of(places_[0].first);
    for (const auto& [code, entry] : places_) require(sum_of(code) == sum_);
  }

  void write() {
    document_.heading("2. The tuples");
    write_codes();
    write_tuples();
    document_.heading("3. The tuples force honest play");
    write_honesty();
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

  std::string name(const Entry& entry) const {
    std::string text = name_in_prose(entry.state);
    if (entry.role == Role::referee)
      text = fmt::format("`aux {}`",
                         std::distance(auxiliary_.begin(), auxiliary_.find(entry.index)) + 1);
    // After a punishment, the code of Over is in the other player's bank.
    if (entry.role == Role::over) return text + (entry.mover == "first" ? " 1" : " 2");
    if (!entry.is_shared) return text;
    return text + "/" + ProseNames::player(mover_in(entry));
  }

  void write_codes() {
    const auto registers = static_cast<std::ptrdiff_t>(machine_.registers.size());
    const std::size_t dimension = game_.dimension();
    std::vector<std::string> codes;
    for (const auto& [code, entry] : places_) {
      const auto coordinate = std::ranges::max_element(code) - code.begin() + 1;
      codes.push_back(name(*entry) + " " +
                      (sum_ == 1 ? fmt::format("in coordinate {}", coordinate)
                                 : tuple_in_prose({code.begin() + registers, code.end()})));
    }
    document_.paragraph(
        "", fmt::format(
                "Take $k = {}$. The registers come first, and the other {} coordinates hold the "
                "code of the state. A rule that wins leads to an extra state {}, which has no "
                "rules; it has two codes, and either player may have to move in either.{} The "
                "codes are {}: {}. They are all different, and the entries of each add up to {}.",
                dimension, dimension - machine_.registers.size(), over_,
                auxiliary_.empty() ? "" : " The auxiliary states are explained in section 3.",
                sum_ == 1 ? "a single 1" : "these", fmt::join(codes, "; "), sum_));
  }

  // The rule of the state game that a tuple belongs to, and which part of that rule it is. Rules
  // may share a line, so a guard's tuples are told apart by the state in which the guard is
  // checked.
  std::string purpose(const std::string& label, const Entry& from, const Entry& put) const {
    for (std::size_t index = 0; index < machine_.states.size(); ++index) {
      const State& state = machine_.states[index];
      for (std::size_t i = 0; i < state.rules.size(); ++i) {
        const Rule& rule = state.rules[i];
        const std::size_t number = names_.rule(index, i);
        if (label == rule_label(machine_, state, rule)) return fmt::format("rule {}", number);
        for (const std::string_view verb : {"claim", "refute", "concede"}) {
          const Entry& check = verb == "claim" ? put : from;
          if (label == guard_label(state, verb, rule.line) &&
              check.state.starts_with(guard_state_name(state, i, "check")))
            return fmt::format("{} for rule {}", verb, number);
        }
      }
    }
    require(!machine_.start.delta);
    return "refund";
  }

  void write_tuples() {
    const std::vector<Tuple>& tuples = game_.tuples();
    const Position start = side_of(tuples[0], +1);
    require(tuples[0][0] < 0 && sum_of(side_of(tuples[0], -1)) == 0);
    start_ = name(entry_of(start));
    std::vector<Document::Row> rows{{"purpose", "takes", "puts", "tuple"},
                                    {"opening", "", start_, tuple_in_prose(tuples[0])}};
    for (std::size_t i = 1; i < tuples.size(); ++i) {
      Position taken = side_of(tuples[i], -1);
      const Entry& put = entry_of(side_of(tuples[i], +1));
      const bool is_punishment = sum_of(taken) == 2 * sum_;
      if (is_punishment) std::ranges::transform(taken, start, taken.begin(), std::minus{});
      const Entry& from = entry_of(taken);
      require(from.mover != put.mover);
      require(is_punishment ? put.role == Role::over && tuples[i][0] == 0
                            : from.role != Role::over);
      if (is_punishment) punished_.insert(&from);
      rows.push_back({is_punishment ? "punishment" : purpose(game_.labels()[i], from, put),
                      name(from) + (is_punishment ? " and " + start_ : ""), name(put),
                      tuple_in_prose(tuples[i])});
    }
    document_.paragraph("", fmt::format("Let $S$ consist of these {} tuples. Each changes the "
                                        "registers, subtracts the codes that it takes, and adds "
                                        "the code that it puts. These share no nonzero coordinate, "
                                        "so the board must hold all that a tuple takes.",
                                        tuples.size()));
    document_.table(rows);
  }

  void write_honesty() {
    const std::string& input = names_.registers()[0];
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
            "both codes, and only the code of {1} is left. Then the cheat can only restart "
            "again, and is punished again. Each restart lowers ${2}$ and no punishment "
            "changes it, so the cheat runs out of moves. Likewise, whoever must move in {1} "
            "loses.{3}",
            start_, over_, input, unpunished()));
    if (!machine_.start.delta) {
      document_.paragraph(
          "The start.",
          fmt::format("The opening takes 1 from ${}$, and in {} Bob can only refund it. Then Alice "
                      "moves in {}, with the registers as they were.",
                      input, start_, names_.state(machine_.start.state, Player::first)));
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
      if (!punished_.contains(entry)) states.push_back(name(*entry));
    }
    if (states.empty()) return "";
    return fmt::format(
        " No punishment is needed in {0}: every way there passes the condition ${1} = 0$, with "
        "nothing added to ${1}$ since, so a restart is illegal. (A false claim of that condition "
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
            "three moves, through auxiliary states. The mover claims the condition by subtracting "
            "its lower bounds, which is legal only if they hold. The opponent may refute an upper "
            "bound, by subtracting one more than the bound allows to be left, and going to {}; "
            "this is legal exactly when the bound is broken, and wins. Otherwise the opponent can "
            "only concede, which adds the lower bounds back, and the mover must then play the rule "
            "itself, or lose if it is illegal. So claiming a legal rule has just the effect of the "
            "rule, and any other claim loses. (Where a condition allows several intervals, the "
            "mover claims one of them, register by register. A bound that the rule's own "
            "tuple enforces by what it subtracts is not claimed, and a rule that is never legal "
            "needs no tuple.)",
            over_));
  }

  Document& document_;
  const Machine& machine_;
  const Game& game_;
  ProseNames names_;
  std::vector<std::pair<Position, const Entry*>> places_;  // with their codes
  std::set<std::size_t> auxiliary_;                        // the referee's own states
  std::set<const Entry*> punished_;
  std::int64_t sum_ = 0;  // of any code
  std::string over_;
  std::string start_;
};

}  // namespace

void write_state_game(Document& document, const Machine& machine, const Induction& induction) {
  const ProseNames names(machine);
  const bool is_guarded = has_guards(machine);
  std::vector<Document::Row> rows{{"rule", "state", "mover", "adds", "then"}};
  if (is_guarded) rows[0].emplace_back("only if");
  StateGraph graph;
  for (const StateLemma& lemma : induction.lemmas) {
    const std::size_t node = graph.nodes.size();
    const Player next = opponent(lemma.mover);
    graph.nodes.push_back({names.state(lemma.state, lemma.mover), next == Player::first});
    const std::vector<Rule>& rules = machine.states[lemma.state].rules;
    for (std::size_t i = 0; i < rules.size(); ++i) {
      const Rule& rule = rules[i];
      const std::string number = fmt::to_string(names.rule(lemma.state, i));
      std::string then =
          ProseNames::player(winner_after(rule, lemma.mover).value_or(next)) + " wins";
      std::string* label = &graph.nodes[node].exit;
      if (rule.ending == Ending::go_to) {
        then = "go to " + names.state(rule.target, next);
        label = &graph.arrows[{node, induction.number_of(rule.target, next)}];
      }
      *label += (label->empty() ? "" : ", ") + number;
      rows.push_back({number, graph.nodes[node].name, ProseNames::player(lemma.mover),
                      tuple_in_prose(rule.delta), then});
      if (is_guarded) rows.back().push_back(guard_in_prose(rule, names));
    }
  }
  const bool is_shared = std::ranges::count(find_turns(machine), ByPlayer<bool>{true, true}) > 0;
  const std::vector<std::int64_t> zeros(machine.registers.size() - 1);
  const std::string start = names.state(machine.start.state, machine.start.player());
  document.heading("1. A game of states");
  document.paragraph(
      "",
      fmt::format(
          "We first describe a simpler game, and then build it from tuples. A position is a state "
          "together with nonnegative integers $({})$, the registers, which begin as $(n{}{})$. {} "
          "The mover picks a rule of the current state{} and adds its vector to the registers, "
          "none of which may become negative. A player with no legal rule loses. In the graph, "
          "Alice moves in the square states and Bob in the round ones, and arrows bear the numbers "
          "of their rules.{}",
          fmt::join(names.registers(), ", "), zeros.empty() ? "" : ", ", fmt::join(zeros, ", "),
          machine.start.delta
              ? fmt::format("Alice must open by adding {}, and then Bob moves in {}.",
                            tuple_in_prose(*machine.start.delta), start)
              : fmt::format("Alice moves first, in {}.", start),
          is_guarded ? " whose condition holds" : "",
          is_shared ? " Where both can move in a state, its name is followed by the mover's."
                    : ""));
  document.graph(graph);
  document.table(rows);
}

void write_referee(Document& document, const Machine& machine, const Game& game) {
  RefereeWriter(document, machine, game).write();
}

}  // namespace vecgame
