#include "compiler/driver/results.hpp"

#include "compiler/driver/output.hpp"
#include "compiler/report/words.hpp"
#include "runtime/verdict/solve.hpp"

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

// Where a program's first register is 0, play begins in its start state. For the other positions
// that keeps the outcome but not the nim-value, so they are asked for apart, as they were named.
Course find_values_at(const Starts& starts, const Question& question, ValueSink& sink) {
  if (question.engine == Engine::leap)
    throw Error("the leap finds no nim-values, since it follows only the moves that do not lose");
  std::vector<Range> named = starts.box.ranges();
  std::vector<Range> played = question.box.ranges();
  if (named == played || named[0].last == 0) return find_values(question, sink);
  played[0].last = 0;
  named[0].first = 1;
  std::uint64_t before = 0;
  Question part = question;
  if (question.progress) {
    part.progress = [&](std::uint64_t done, std::uint64_t /*total*/) {
      question.progress(before + done, question.box.size());
    };
  }
  part.box = Box(question.game, played);
  if (Course course = find_values(part, sink); course.obstacle.limit != Limit::none) return course;
  before = part.box.size();
  part.box = Box(question.game, named);
  return find_values(part, sink);
}

}  // namespace vecgame
