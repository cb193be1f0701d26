#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/ranges.h>
#include <vecgame/requests/prove.hpp>

#include "interface/report/explain/explanation.hpp"
#include "interface/report/explain/run.hpp"
#include "interface/report/output/words.hpp"
#include "interface/report/verdicts/verdicts.hpp"
#include "runtime/claim/names.hpp"
#include "runtime/claim/print.hpp"
#include "runtime/game/notation.hpp"
#include "runtime/proof/checker/subject.hpp"

namespace vecgame {
namespace {

// What became of a program's own lemmas.

// As a position names it.
std::string subject_text(const LemmaResult& lemma) {
  return lemma.is_shared ? fmt::format("{} ({})", lemma.state, lemma.mover) : lemma.state;
}

const char* status_name(const LemmaResult& lemma) {
  return std::array{"proved", "tested", "undecided"}[static_cast<std::size_t>(lemma.status)];
}

JsonObject subject_json(const LemmaResult& lemma) {
  JsonObject object;
  object.add("state", lemma.state).add("mover", lemma.mover);
  return object.add("line", lemma.line != 0 ? Json(lemma.line) : Json());
}

// It has no members if there are no lemmas.
JsonObject lemmas_json(const LemmaResults& lemmas) {
  std::vector<Json> given;
  for (const LemmaResult& lemma : lemmas.given) {
    JsonObject object = subject_json(lemma).add("status", status_name(lemma));
    if (lemma.status == LemmaResult::Status::tested) object.add("tested_to", lemmas.tested_to);
    given.push_back(object.value());
  }
  return given.empty() ? JsonObject() : JsonObject().add("given_lemmas", given);
}

Status report_false_lemma(const Output& output, const FalseLemma& failure) {
  const auto& [lemma, registers, first_wins, rule, is_relative, suspects] = failure;
  std::string position = subject_text(lemma) + ":";
  std::vector<Json> values;
  for (const auto& [name, value] : registers) {
    position += fmt::format(" {}={}", name, value.str());
    values.push_back(Json::exact(value));
  }
  if (output.wants_json) {
    JsonObject found = subject_json(lemma);
    found.add("registers", values).add("position", position).add("first_wins", first_wins);
    found.add("move", rule.empty() ? Json() : Json(rule)).add("is_relative", is_relative);
    output.write(JsonObject()
                     .add("verdict", "fails")
                     .add("counterexample", Json())
                     .add("lemma", found.value())
                     .text());
    return Status::fails;
  }

  const auto says = [](bool wins) { return wins ? "wins" : "does not win"; };
  output.print("fails: lemma {}{} {} at {}\n", subject_text(lemma),
               lemma.line != 0 ? fmt::format(" (line {})", lemma.line) : "",
               is_relative ? "does not follow from the next ones" : "is false", position);
  output.print("It says that the first player {} there, but {}the first player {}.\n",
               says(!first_wins), is_relative ? "by those " : "", says(first_wins));
  if (!rule.empty()) {
    output.print("The {} player plays {}.\n", lemma.mover, rule);
  } else if (first_wins != (lemma.mover == "first")) {
    output.print("The {} player is to move, and has no rule that {}.\n", lemma.mover,
                 first_wins ? "avoids losing" : "wins");
  }
  for (const LemmaResult& suspect : suspects)
    output.print("The false one may instead be lemma {} (line {}).\n", subject_text(suspect),
                 suspect.line);
  return Status::fails;
}

Json counterexample_json(const Theorem& theorem, const Proof& proof) {
  if (proof.verdict != Proof::Verdict::fails) return {};
  std::vector<Json> position(proof.coordinates.size());
  std::ranges::transform(proof.coordinates, position.begin(), Json::exact);
  return theorem.domain.empty() ? position[0] : Json(position);
}

std::string claim_of(const Theorem& theorem, const Proof& proof) {
  return claim_text(theorem.claim.empty() ? proof.claim : theorem.claim, theorem.values);
}

JsonObject proof_json(const Output& output, const Game& game, const Theorem& theorem,
                      const Proof& proof) {
  std::vector<std::vector<Json>> domain;
  for (const auto& [first, last] : ranges_of(theorem, game))
    domain.push_back({Json(first), last ? Json(*last) : Json()});
  const std::string claim = claim_of(theorem, proof);
  JsonObject object;
  object.add("verdict", verdict_name(proof.verdict));
  object.add("counterexample", counterexample_json(theorem, proof));
  object.add("claim", claim.empty() ? Json() : Json(claim)).add("domain", domain);
  if (!theorem.filter.empty()) object.add("where", claim_text(theorem.filter));
  if (theorem.misere) object.add("misere", true);
  if (theorem.values) object.add(values_json(proof.expected_value, proof.found_value));
  if (!proof.reason.empty()) object.add("reason", output.reason(proof.obstacle()));
  return object;
}

// "every position (0.., 1..9, 0)", or in a program's state, "every position S3: a=0.. b=1".
std::string domain_text(const Game& game, const std::vector<OpenRange>& domain) {
  const auto entry_text = [](const OpenRange& range) {
    return range.last ? range_text({range.first, *range.last}) : fmt::format("{}..", range.first);
  };
  const StateNames& states = states_of(game);
  std::vector<Range> ranges;
  Position least;
  for (const auto& [first, last] : domain) {
    ranges.push_back({first, last.value_or(max_entry + 1)});
    least.push_back(first);
  }
  const StateNames::Entry* state = states.has_one_code(ranges) ? states.find(least) : nullptr;
  if (state == nullptr)
    return fmt::format("every position ({})",
                       fmt::join(domain | std::views::transform(entry_text), ", "));
  std::string text = fmt::format("every position {}:", state->text());
  for (std::size_t i = 0; i < states.registers; ++i) {
    const bool is_fixed = ranges[i].first == ranges[i].last;
    text += fmt::format(
        " {}={}", name_text(register_name(game, i)),
        is_fixed ? std::to_string(states.registers_at(least)[i]) : entry_text(domain[i]));
  }
  return text;
}

// The state's name, and the other coordinates that are not 0.
std::string control_text(const Game& game, const Position& control, std::int64_t modulus) {
  std::vector<std::string> words;
  const StateNames::Entry* entry = states_of(game).find(control);
  if (entry != nullptr)
    words.push_back(entry->mover.empty() ? entry->state
                                         : fmt::format("{} ({})", entry->state, entry->mover));
  const Position shown = entry != nullptr ? states_of(game).registers_at(control) : control;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    if (shown[i] == 0) continue;
    const std::string& name = entry != nullptr ? register_name(game, i) : game.coordinates()[i];
    words.push_back(i == 1 && modulus > 1 && entry == nullptr && shown[i] < modulus
                        ? fmt::format("{} % {} = {}", name, modulus, shown[i])
                        : fmt::format("{}={}", name, shown[i]));
  }
  return words.empty() ? "the start" : fmt::to_string(fmt::join(words, " "));
}

std::string case_text(const ProofOutline::Case& each) {
  if (each.wins.empty()) return "loses " + each.loses;
  if (each.loses_otherwise) return "wins " + each.wins + ", and otherwise loses";
  return "wins " + each.wins + (each.loses.empty() ? "" : "; loses " + each.loses);
}

void print_outline(const Output& output, const Game& game, const ProofOutline& outline) {
  if (outline.obstacle)
    return output.remark("the lemmas are not shown: " + output.reason(*outline.obstacle));
  const bool has_states = outline.weights.size() < game.dimension() || outline.modulus > 1;
  if (outline.weights.empty()) {
    output.print(
        "By induction, with weights of its own for each of {} lemmas in base {}.\nAt the start and "
        "where play comes round again, the player to move:\n",
        outline.lemmas, outline.base);
  } else {
    std::vector<std::string> terms = outline.counters;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      if (outline.weights[i] != 1) terms[i] = fmt::format("{}*{}", outline.weights[i], terms[i]);
    }
    output.print(
        "By induction on {} plus an offset for each of {} lemmas in base {}.\nFor {} {}, the "
        "player "
        "to move:\n",
        fmt::join(terms, " + "), outline.lemmas, outline.base,
        has_states ? "each state and values of" : "all", fmt::join(outline.counters, ", "));
  }

  std::vector<std::pair<std::string, std::string>> rows;
  std::size_t width = 0;
  for (const ProofOutline::Case& each : outline.cases) {
    std::string place = control_text(game, each.control, outline.modulus);
    if (each.counters && !each.counters->empty())
      place += fmt::format(", any {}", fmt::join(*each.counters, ", "));
    rows.emplace_back(std::move(place), case_text(each));
    width = std::max(width, rows.back().first.size());
  }
  // The start stays first.
  std::sort(rows.begin() + (rows.empty() ? 0 : 1), rows.end());
  for (const auto& [control, text] : rows)
    output.print("  {}{}\n", has_states ? fmt::format("{:{}}  ", control, width) : "", text);
  if (outline.derived_lemmas > 0)
    output.print("The other states follow from these, which takes {} of the lemmas.\n",
                 outline.derived_lemmas);
  if (outline.referee_lemmas > 0)
    output.print("The states that the compiler has added take {} of the lemmas.\n",
                 outline.referee_lemmas);
  if (outline.cheat_lemmas > 0)
    output.print("Every other move is answered at once, which takes {} of the lemmas.\n",
                 outline.cheat_lemmas);
}

}  // namespace

const char* verdict_name(Proof::Verdict verdict) {
  return std::array{"proved", "fails", "undecided", "invalid"}[static_cast<std::size_t>(verdict)];
}

Status status_of(Proof::Verdict verdict) {
  if (verdict == Proof::Verdict::undecided) return Status::undecided;
  return verdict == Proof::Verdict::proved ? Status::done : Status::fails;
}

JsonObject values_json(const std::optional<BigInt>& expected, std::optional<NimValue> found) {
  JsonObject object;
  object.add("values", true).add("expected_value", expected ? Json::exact(*expected) : Json());
  return object.add("found_value", found ? Json(*found) : Json());
}

Status print_verdict(const Output& output, const Game& game, const Theorem& theorem,
                     std::string_view claim, const Proof& proof) {
  const bool is_of_inputs = theorem.domain.empty();
  if (proof.verdict == Proof::Verdict::proved) {
    const std::string truth =
        theorem.values ? fmt::format("the nim-value is {}", claim)
                       : fmt::format("{} wins {}{}, and otherwise loses",
                                     is_of_inputs ? "the first player" : "the player to move",
                                     claim.empty() ? "on the set that was found" : "if ", claim);
    output.print("proved: for {}{}{}{}, {}\n",
                 is_of_inputs ? "every n >= 1" : domain_text(game, theorem.domain),
                 theorem.filter.empty() ? "" : " where ", claim_text(theorem.filter),
                 in_which_play(theorem.misere), truth);
  } else if (proof.expected_value) {
    output.print("fails at {}{}: the claim says that the nim-value is {}, but it is {}\n",
                 is_of_inputs ? "n = " : "", proof.counterexample, proof.expected_value->str(),
                 proof.found_value ? fmt::to_string(*proof.found_value) : "not");
  } else if (proof.verdict == Proof::Verdict::fails) {
    output.print("fails at {}{}{}: {}, against the claim {}\n", is_of_inputs ? "n = " : "",
                 proof.counterexample, in_which_play(theorem.misere), in_words(proof.found), claim);
  } else {
    output.print("{}: {}\n", verdict_name(proof.verdict), output.reason(proof.obstacle()));
  }
  return status_of(proof.verdict);
}

void print_lemmas(const Output& output, const LemmaResults& lemmas) {
  if (output.wants_json) return;
  bool are_all_proved = true;
  for (const LemmaResult& lemma : lemmas.given) {
    output.print("lemma {} (line {}): {}\n", subject_text(lemma), lemma.line,
                 lemma.status == LemmaResult::Status::tested
                     ? fmt::format("only tested, with each register up to {}", lemmas.tested_to)
                     : status_name(lemma));
    are_all_proved = are_all_proved && lemma.status == LemmaResult::Status::proved;
  }
  if (!are_all_proved)
    output.print("Not every lemma is proved: {}.\n", output.reason(lemmas.obstacle));
}

Status report_proof(const Output& output, const Game& game, const ProveResult& result,
                    const JsonObject& more) {
  const auto& [theorem, proof, lemmas, outline, play] = result;
  if (lemmas.failure) return report_false_lemma(output, *lemmas.failure);
  if (output.wants_json) {
    JsonObject object = proof_json(output, game, theorem, proof);
    if (play) object.add(choices_json(*play));
    output.write(object.add(lemmas_json(lemmas)).add(more).text());
    return status_of(proof.verdict);
  }
  print_verdict(output, game, theorem, claim_of(theorem, proof), proof);
  if (play) print_counterexample(output, game, *play);
  if (outline) print_outline(output, game, *outline);
  return status_of(proof.verdict);
}

Status report_check(const Output& output, const CheckResult& result) {
  const auto* proved = std::get_if<0>(&result.verdict);
  const auto* periodic = std::get_if<1>(&result.verdict);
  std::vector<std::string> definitions;
  for (const Definition& definition : read_definitions(result.game.definitions))
    definitions.push_back(definition_text(definition));
  JsonObject tuples;
  if (output.wants_json) tuples.add("tuples", result.game.tuples());
  if (!definitions.empty()) tuples.add("define", definitions);
  if (!output.wants_json) {
    // A file's `expect` line speaks of every input, in normal play.
    Game game(result.game.coordinates(), result.game.tuples(),
              proved != nullptr ? result.game.labels() : std::vector<std::string>{});
    game.definitions = definitions;
    if (proved != nullptr && proved->first.domain.empty() && proved->first.filter.empty() &&
        !proved->first.misere)
      game.expect = claim_text(proved->first.claim);
    output.print("# {}\n{}", size_text(game), write_game(game));
  }
  if (periodic != nullptr)
    return report_period(output, result.game, periodic->first, periodic->second, tuples);
  return report_proof(output, result.game, {proved->first, proved->second}, tuples);
}

}  // namespace vecgame
