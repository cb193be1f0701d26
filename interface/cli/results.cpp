#include "interface/cli/results.hpp"

#include "interface/cli/options.hpp"
#include "interface/cli/terminal.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

TableFormat table_format(const std::string& path) {
  const std::string extension = extension_of(path);
  if (extension == ".npy") return TableFormat::npy;
  if (extension == ".txt") return TableFormat::b_file;
  if (extension == ".csv" || !names_plain_file(path)) return TableFormat::csv;
  throw Error(fmt::format("cannot write {}: the name must end in .csv, .npy or .txt", path));
}

}  // namespace

ResultFile::ResultFile(const Arguments& arguments)
    : path_(arguments.text("--output")), format_(table_format(path_)), file_(path_) {
  if ((arguments.has("--count") || arguments.has("--json")) && shares_standard_output(path_))
    throw Error(fmt::format("--output and the totals would go to one file, {}", path_));
}

Writer ResultFile::writer() {
  return [this](std::string_view piece) { file_.write(piece); };
}

void ResultFile::close(bool is_whole) {
  if (is_whole) return file_.commit();
  note(file_.is_draft() ? fmt::format("{} is not written, since it would be incomplete", path_)
                        : "the output is incomplete");
}

void add_effort(Closing& closing, const Arguments& arguments, const Totals& totals,
                bool is_beside) {
  is_beside ? note(by_engine(totals.effort.engine)) : closing.add_engine(totals.effort.engine);
  if (totals.undecided > 0) closing.obstacle = totals.effort.obstacle();
  warn_of_idle_options(arguments, totals.effort.engine);
}

}  // namespace vecgame
