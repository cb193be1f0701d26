#include "interface/cli/commands/commands.hpp"
#include "interface/cli/game_output.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/watchdog.hpp"
#include "interface/report/verdicts/verdicts.hpp"
#include "runtime/claim/print.hpp"
#include "runtime/game/parse_range.hpp"

namespace vecgame {
namespace {

void write_repair(const Arguments& arguments, const GameOutput& output,
                  const RepairResult& result) {
  const std::string& path = arguments.text("--output");
  const auto& [limit, reason] = result.why_no_text;
  if (!result.mended) return note(fmt::format("there is no repair, so {} is not written", path));
  if (limit != Limit::none) throw OutOfReach(reason, limit);
  if (!reason.empty()) {
    throw Error(fmt::format(
        "{} is not written: {}; make the edit by hand, or give --format to get the tuples alone",
        path, reason));
  }
  if (!result.text) return output.write(*result.mended);
  write_file(path, *result.text);
  if (arguments.has("--expect") && claim_text(result.game.expect) != result.claim)
    note(fmt::format("{} does not state this claim, so give it --expect too", path));
}

Status run_repair(const Arguments& arguments) {
  std::optional<GameOutput> output;
  if (arguments.has("--output")) output.emplace(arguments);
  if (output && shares_standard_output(arguments.text("--output")))
    throw Error("--output and the list of repairs would go to one file");

  RepairRequest request{read_source(arguments), read_expect(arguments)};
  if (arguments.has("--n")) request.inputs = parse_range(arguments.text("--n"), "--n");
  request.options = read_options(arguments);
  // With --format, or a name that promises another format, -o gets the tuples alone.
  request.mends_text = output && !arguments.has("--format");
  if (request.mends_text) {
    const Format wanted = format_of(arguments.text("--output"));
    if (request.source.holds_program() || wanted != format_of(request.source.file.name))
      request.format = wanted;
  }
  const RepairResult result = repair(request);
  allow_overtime();
  const Status status = report_repairs(terminal(arguments), result);
  if (output) write_repair(arguments, *output, result);
  return status;
}

}  // namespace

Command repair_command() {
  return {"repair",
          "Find the smallest edits that make the claim hold, for a minute or until --timeout",
          "repair mine.tuples -o mended.tuples",
          {file_parameter,
           expect_option,
           expect_list_option,
           {"--n", "RANGE", "Mend the claim on these inputs alone"},
           misere_flag,
           {"-o,--output", "OUT", "Write the file with the best repair made", false,
            Access::writes_text},
           format_option,
           base_option,
           encoding_option,
           json_flag},
          run_repair};
}

}  // namespace vecgame
