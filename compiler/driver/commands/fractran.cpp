#include "compiler/structured/fractran.hpp"

#include "compiler/driver/commands/commands.hpp"
#include "compiler/driver/input.hpp"
#include "compiler/driver/output.hpp"

namespace vecgame {
namespace {

Standing run_fractran(const Arguments& arguments) {
  const auto source = [&](const std::string& option) {
    return Source(option, arguments.text(option));
  };
  FractranQuestion question{source("--input"),
                            arguments.has("--times") ? source("--times") : Source("", "1"),
                            source("--accept")};
  if (arguments.has("--expect")) question.expect = source("--expect");
  const InputFile file = read_file(arguments.text("FILE"));
  std::vector<std::string> warnings;
  const std::string text = translate_fractran(Source(file.name, file.text), question, &warnings);
  for (const std::string& warning : warnings) note(warning);
  write_file(output_path(arguments), text);
  return Standing::done;
}

}  // namespace

Command fractran_command() {
  return {"fractran",
          "Turn a FRACTRAN program into a structured program",
          "fractran programs/hamming_weight.fractran --input 2 --accept 'p13 == 1'",
          {{"FILE", "", "A list of fractions; - is standard input", false, Access::reads},
           {"--input", "P", "Start from M * P^n"},
           {"--times", "M", "The factor M (default: 1)"},
           {"--accept", "EXPR", "When a halt is a win; p13 is the exponent of 13"},
           {"--expect", "EXPR", "The claim to write into the program"},
           output_option},
          run_fractran};
}

}  // namespace vecgame
