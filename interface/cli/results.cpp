#include "interface/cli/results.hpp"

#include "interface/cli/terminal.hpp"
#include "interface/report/output/words.hpp"
#include "runtime/solve/solve.hpp"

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

void check_printed_count(const Starts& starts) try {
  check_solved_count(starts.box.size());
} catch (const Error& error) {
  throw Error(fmt::format("{}, except with --count or -o", error.what()));
}

void name_engine(Closing& closing, Engine engine, bool is_beside) {
  if (is_beside) return note(by_engine(engine));
  closing.add_engine(engine);
}

}  // namespace vecgame
