#include <filesystem>

#include <vecgame/synthesize.hpp>

#include "interface/cli/commands/commands.hpp"
#include "interface/cli/destination.hpp"
#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"

namespace vecgame {
namespace {

Status run_synthesize(const Arguments& arguments) {
  const SolveOptions options = read_options(arguments);
  SynthesizeRequest request{
      .claim = {arguments.text("EXPR"), "EXPR"}, .base = options.base, .limits = options.limits};
  const std::string path = output_path(arguments);
  if (!shares_standard_output(path)) request.name = std::filesystem::path(path).stem().string();
  const auto [program, why_structured] = synthesize(request);
  write_file(path, program);
  note(why_structured.empty()
           ? "This is a state program with its lemmas. Use `vecgame prove` to prove it for every n."
           : fmt::format(
                 "This is a structured program, because {}. Use `vecgame verify` to test it.",
                 why_structured));
  return Status::done;
}

}  // namespace

Command synthesize_command() {
  return {"synthesize",
          "Write a program whose first player wins exactly where a claim is true",
          "synthesize 'is_pow2(n + 1) or is_pow2(n - 1)' -o near.vg",
          {{"EXPR", "", "The claim, such as 'n % 3 == 1'"}, base_option, output_option},
          run_synthesize};
}

}  // namespace vecgame
