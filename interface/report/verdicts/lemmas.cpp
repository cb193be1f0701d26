#include "interface/report/verdicts/lemmas.hpp"

#include <fmt/ranges.h>

#include "compiler/machine/print.hpp"

namespace vecgame {
namespace {

// As a position names it.
std::string subject_text(const Machine& machine, const Induction& induction,
                         const StateLemma& lemma) {
  const std::string& name = machine.states[lemma.state].name;
  const bool is_shared = std::ranges::count(induction.lemmas, lemma.state, &StateLemma::state) > 1;
  return is_shared ? fmt::format("{} ({})", name, name_of(lemma.mover)) : name;
}

const char* status_name(StateLemma::Status status) {
  return status == StateLemma::Status::proved   ? "proved"
         : status == StateLemma::Status::tested ? "tested"
                                                : "undecided";
}

std::string status_text(const Induction& induction, StateLemma::Status status) {
  if (status != StateLemma::Status::tested) return status_name(status);
  return fmt::format("only tested, with each register up to {}", induction.tested_to);
}

JsonObject subject_json(const Machine& machine, const StateLemma& lemma) {
  JsonObject object;
  object.add("state", machine.states[lemma.state].name).add("mover", name_of(lemma.mover));
  object.add("line", lemma.line != 0 ? Json(lemma.line) : Json());
  return object;
}

}  // namespace

void print_lemmas(const Output& output, const Machine& machine, const Induction& induction) {
  bool are_all_proved = true;
  for (const GivenLemma& given : machine.lemmas) {
    const StateLemma& lemma = induction.of(given.state, given.mover);
    output.print("lemma {} (line {}): {}\n", subject_text(machine, induction, lemma), lemma.line,
                   status_text(induction, lemma.status));
    are_all_proved = are_all_proved && lemma.status == StateLemma::Status::proved;
  }
  if (!are_all_proved)
    output.print("Not every lemma is proved: {}.\n", output.reason(induction.obstacle));
}

JsonObject lemmas_json(const Machine& machine, const Induction& induction) {
  std::vector<Json> lemmas;
  for (const GivenLemma& given : machine.lemmas) {
    const StateLemma& lemma = induction.of(given.state, given.mover);
    JsonObject object = subject_json(machine, lemma).add("status", status_name(lemma.status));
    if (lemma.status == StateLemma::Status::tested) object.add("tested_to", induction.tested_to);
    lemmas.push_back(object.value());
  }
  return JsonObject().add("given_lemmas", lemmas);
}

Status report_false_lemma(const Output& output, const Machine& machine,
                            const Induction& induction) {
  const auto& [number, registers, first_wins, rule, is_relative, next_lemmas] =
      *induction.refutation;
  const StateLemma& lemma = induction.lemmas[number];
  const State& state = machine.states[lemma.state];
  const std::string subject = subject_text(machine, induction, lemma);
  std::string position = subject + ":";
  std::vector<Json> values;
  for (std::size_t i = 0; i < registers.size(); ++i) {
    position += fmt::format(" {}={}", machine.registers[i], registers[i].str());
    values.push_back(Json::exact(registers[i]));
  }
  const std::string move = rule ? rule_label(machine, state, state.rules[*rule]) : "";
  if (output.wants_json) {
    JsonObject found = subject_json(machine, lemma);
    found.add("registers", values).add("position", position).add("first_wins", first_wins);
    found.add("move", rule ? Json(move) : Json()).add("is_relative", is_relative);
    output.write(JsonObject()
                       .add("verdict", "fails")
                       .add("counterexample", Json())
                       .add("lemma", found.value())
                       .text());
    return Status::fails;
  }
  const auto says = [](bool wins) { return wins ? "wins" : "does not win"; };
  output.print("fails: lemma {}{} {} at {}\n", subject,
                 lemma.line != 0 ? fmt::format(" (line {})", lemma.line) : "",
                 is_relative ? "does not follow from the next ones" : "is false", position);
  output.print("It says that the first player {} there, but {}the first player {}.\n",
                 says(!first_wins), is_relative ? "by those " : "", says(first_wins));
  if (rule) {
    output.print("The {} player plays {}.\n", name_of(lemma.mover), move);
  } else if (first_wins != (lemma.mover == Player::first)) {
    output.print("The {} player is to move, and has no rule that {}.\n", name_of(lemma.mover),
                   first_wins ? "avoids losing" : "wins");
  }
  for (const std::size_t next : next_lemmas) {
    output.print("The false one may instead be lemma {} (line {}).\n",
                   subject_text(machine, induction, induction.lemmas[next]),
                   induction.lemmas[next].line);
  }
  return Status::fails;
}

}  // namespace vecgame
