#include "interface/cli/game_output.hpp"

#include "interface/report/output/words.hpp"

namespace vecgame {

Format format_of(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".csv") return Format::csv;
  if (extension == ".json") return Format::json;
  return extension == ".tex" ? Format::latex : Format::tuples;
}

GameOutput::GameOutput(const Arguments& arguments)
    : path_(output_path(arguments)),
      format_(arguments.choice("--format", format_of(path_), format_choices)) {
  if (!arguments.has("--format") &&
      (promises_other_than_text(path_) || extension_of(path_) == ".vg")) {
    throw Error(
        fmt::format("cannot write {}: the formats are tuples, csv, json and latex; end the name in "
                    ".tuples, .csv, .json or .tex, or give --format",
                    path_));
  }
}

void GameOutput::write(const Game& game) const {
  write_file(path_, write_game(game, format_));
  note(size_text(game));
}

}  // namespace vecgame
