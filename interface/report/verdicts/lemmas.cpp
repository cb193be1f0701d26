#include "interface/report/verdicts/lemmas.hpp"

#include <array>

namespace vecgame {
namespace {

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

}  // namespace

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

}  // namespace vecgame
