#include <vecgame/fractran.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/destination.hpp"
#include "interface/cli/input.hpp"
#include "interface/cli/terminal.hpp"

namespace vecgame {
namespace {

Status run_fractran(const Arguments& arguments) {
  const bool reaches = arguments.has("--reach");
  if (reaches == arguments.has("--accept"))
    throw Error("give one of --accept and --reach; see --help");
  if (!arguments.has("--input") && !arguments.has("--times"))
    throw Error("give --input, --times or both; see --help");
  write_file(output_path(arguments),
             fractran({.file = read_file(arguments.text("FILE")),
                       .input = arguments.given("--input").value_or(Text{"1"}),
                       .times = arguments.given("--times").value_or(Text{"1"}),
                       .accept = arguments.given(reaches ? "--reach" : "--accept").value(),
                       .expect = arguments.given("--expect"),
                       .accepts_on_the_way = reaches,
                       .until = arguments.given("--until"),
                       .warn = warn}));
  return Status::done;
}

}  // namespace

Command fractran_command() {
  return {"fractran",
          "Turn a FRACTRAN program into a structured program",
          "fractran programs/hamming_weight.fractran --input 2 --accept 'p13 == 1'",
          {{"FILE", "", "A list of fractions; - is standard input", false, Access::reads},
           {"--input", "P", "Start from M * P^n, or from M without this"},
           {"--times", "M", "The factor M (default: 1)"},
           {"--accept", "EXPR", "When a halt is a win; p13 is the exponent of 13"},
           {"--reach", "EXPR", "Instead, win as soon as this is true after a step"},
           {"--until", "EXPR", "Lose as soon as this is true after a step"},
           {"--expect", "EXPR", "The claim to write into the program"},
           output_option},
          run_fractran};
}

}  // namespace vecgame
