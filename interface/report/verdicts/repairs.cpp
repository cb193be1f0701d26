#include <set>

#include <fmt/ranges.h>

#include "interface/report/output/words.hpp"
#include "interface/report/verdicts/verdicts.hpp"
#include "runtime/base/printable.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {
namespace {

// The tuples of one game that another lacks.
std::vector<Tuple> tuples_beyond(const Game& one, const Game& other) {
  const std::set<Tuple> others(other.tuples().begin(), other.tuples().end());
  std::vector<Tuple> tuples = one.tuples();
  std::erase_if(tuples, [&](const Tuple& tuple) { return others.contains(tuple); });
  return tuples;
}

// The tuples that an edit speaks of, with the alternatives that they were written with.
std::string term_text(const std::vector<Tuple>& tuples) {
  constexpr std::size_t most_alternatives = 6;
  std::vector<std::string> entries;
  std::size_t choices = 1;
  for (std::size_t column = 0; column < tuples[0].size() && choices <= tuples.size(); ++column) {
    std::vector<std::int64_t> values;
    for (const Tuple& tuple : tuples) {
      if (std::ranges::count(values, tuple[column]) == 0) values.push_back(tuple[column]);
      if (values.size() > most_alternatives) break;
    }
    choices *= values.size() > most_alternatives ? tuples.size() + 1 : values.size();
    entries.push_back(fmt::to_string(fmt::join(values, "/")));
  }
  if (choices <= tuples.size()) return fmt::format("({})", fmt::join(entries, ", "));
  return fmt::format("{} and {} more", tuple_text(tuples[0]), tuples.size() - 1);
}

std::string edit_text(const Game& game, const Edit& edit) {
  if (edit.kind != Edit::Kind::change)
    return (edit.kind == Edit::Kind::add ? "add " : "drop ") + term_text(edit.tuples);
  return fmt::format("change {} from {} to {} in {}",
                     printable_line(game.coordinates()[edit.column]), edit.before, edit.after,
                     term_text(edit.tuples));
}

// The line of the file, or else the label; empty if there is neither.
std::string place_text(const Edit& edit) {
  const std::string place =
      (edit.line == 0 ? "" : fmt::format("line {}: ", edit.line)) + printable_line(edit.place);
  return place.empty() || edit.kind != Edit::Kind::add ? place : "near " + place;
}

std::string soundness_text(const RepairResult& result, Soundness soundness) {
  return soundness.is_proved
             ? "proved for every n"
             : "holds for n = " + range_text({result.inputs.first, soundness.holds_to});
}

void print_repair(const Output& output, const RepairResult& result, const Repair& repair,
                  std::size_t rank) {
  for (const Edit& edit : repair.edits) {
    output.print("{} {}\n", &edit == repair.edits.data() ? fmt::format("{}.", rank) : "   and",
                 edit_text(result.game, edit));
    if (const std::string place = place_text(edit); !place.empty())
      output.print("     {}\n", place);
  }
  output.print("     {}{}\n", result.has_symmetries ? "with the symmetric tuples too, " : "",
               soundness_text(result, repair.soundness));
}

Json repair_json(const RepairResult& result, const Repair& repair) {
  std::vector<Json> lines;
  lines.reserve(repair.edits.size());
  for (const Edit& edit : repair.edits)
    lines.push_back(edit.kind != Edit::Kind::add && edit.line > 0 ? Json(edit.line) : Json());
  JsonObject object;
  object.add("remove", tuples_beyond(result.game, repair.game))
      .add("add", tuples_beyond(repair.game, result.game))
      .add("lines", lines)
      .add("proved", repair.soundness.is_proved)
      .add("holds_to", repair.soundness.holds_to);
  return object.value();
}

void print_fault(const Output& output, const Verification& fault) {
  if (fault.verdict == Verification::Verdict::fails) {
    output.print("fails at n = {}: the claim says that {}, but {}\n", fault.position[0],
                 in_words(fault.expected), in_words(fault.found));
  } else if (!fault.position.empty()) {
    output.print("undecided at n = {}: {}\n", fault.position[0], fault.effort.reason);
  }
}

}  // namespace

Status report_repairs(const Output& output, const RepairResult& result) {
  const Repairs& repairs = result.repairs;
  const bool has_failed = !repairs.as_it_is && repairs.found.empty();
  const std::string reason =
      !repairs.obstacle.text.empty()
          ? output.reason(repairs.obstacle)
          : fmt::format("none of {} edits, of one or two steps, makes the claim hold",
                        repairs.tried);
  if (output.wants_json) {
    std::vector<Json> found;
    found.reserve(repairs.found.size());
    for (const Repair& repair : repairs.found) found.push_back(repair_json(result, repair));
    const bool fails = !repairs.as_it_is && repairs.fault.verdict == Verification::Verdict::fails;
    JsonObject object;
    object.add("verdict", repairs.as_it_is ? "holds"
                          : has_failed     ? "undecided"
                                           : "repaired")
        .add("counterexample", fails ? Json(repairs.fault.position[0]) : Json())
        .add("repairs", found);
    if (const auto& soundness = repairs.as_it_is)
      object.add("proved", soundness->is_proved).add("holds_to", soundness->holds_to);
    if (has_failed) object.add("reason", reason);
    output.write(object.text());
  } else if (repairs.as_it_is) {
    output.print("{}: {} {}{}\n",
                 repairs.as_it_is->is_proved ? "nothing to repair" : "no fault was found",
                 result.claim, repairs.as_it_is->is_proved ? "is " : "",
                 soundness_text(result, *repairs.as_it_is));
  } else {
    print_fault(output, repairs.fault);
    for (std::size_t i = 0; i < repairs.found.size(); ++i)
      print_repair(output, result, repairs.found[i], i + 1);
    if (has_failed) output.print("no repair was found: {}\n", reason);
  }
  return has_failed ? Status::undecided : Status::done;
}

}  // namespace vecgame
