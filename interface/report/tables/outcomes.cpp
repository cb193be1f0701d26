#include "interface/report/tables/outcomes.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t inputs_per_row = 50;
constexpr std::uint64_t inputs_per_group = 10;
constexpr std::size_t most_tallied = 24;
// After the work has ended, more question marks than this are of no use to a person.
constexpr std::uint64_t longest_undecided_end = 1000;

}  // namespace

OutcomeReport::OutcomeReport(const Output& output, const Starts& starts)
    : output_(output),
      starts_(starts),
      count_(starts.box.size()),
      first_input_(starts.box.ranges()[0].first),
      row_length_(starts.is_input ? inputs_per_row : starts.box.run_from(starts.box.at(0))),
      label_width_(starts.is_input ? std::to_string(starts.box.peak()).size()
                                   : start_text(starts, count_ - row_length_).size()),
      spool_(output.write) {
  check_printed_count(starts);
}

bool OutcomeReport::take(std::string_view letters) {
  if (taken_ == 0) open();
  if (letters == "?" && !first_undecided_) first_undecided_ = taken_;
  add(letters);
  return true;
}

void OutcomeReport::open() {
  if (output_.wants_json) {
    spool_.add(fmt::format(R"({{"from":{},"to":{},"outcomes":")", start_json(starts_, 0).text(),
                           start_json(starts_, count_ - 1).text()));
  } else if (count_ == 1 || !has_rows()) {
    spool_.add(starts_text(starts_) + ": ");
  }
}

void OutcomeReport::add(std::string_view letters) {
  if (output_.wants_json || (count_ > 1 && !has_rows())) {
    spool_.add(letters);
  } else if (count_ == 1) {
    spool_.add(letter_and_words(static_cast<Outcome>(letters[0])));
  } else {
    add_to_rows(letters);
    if (starts_.is_input) add_to_tallies(letters);
  }
  taken_ += letters.size();
}

void OutcomeReport::add_to_rows(std::string_view letters) {
  const std::uint64_t group = starts_.is_input ? inputs_per_group : row_length_;
  for (std::uint64_t index = taken_; !letters.empty();) {
    if (index % row_length_ == 0) {
      if (index > 0) spool_.add('\n');
      spool_.add(!starts_.is_input ? fmt::format("{:{}} ", start_text(starts_, index), label_width_)
                                   : fmt::format("{:>{}} ", first_input_ + index, label_width_));
    }
    if (index % group == 0) spool_.add(' ');
    const auto length =
        static_cast<std::size_t>(std::min<std::uint64_t>(group - index % group, letters.size()));
    spool_.add(letters.substr(0, length));
    letters.remove_prefix(length);
    index += length;
  }
}

void OutcomeReport::add_to_tallies(std::string_view letters) {
  for (const Outcome outcome : {Outcome::win, Outcome::draw}) {
    const auto letter = static_cast<char>(outcome);
    Tally& tally = tallies_[outcome];
    tally.count += std::ranges::count(letters, letter);
    for (std::size_t i = letters.find(letter);
         i < letters.size() && tally.first.size() < most_tallied; i = letters.find(letter, i + 1))
      tally.first.push_back(static_cast<std::int64_t>(first_input_ + taken_ + i));
  }
}

void OutcomeReport::end_text(std::optional<Engine> engine) {
  spool_.add('\n');
  for (const auto& [outcome, name] : {std::pair(Outcome::win, "wins"), {Outcome::draw, "draws"}}) {
    const Tally& tally = tallies_[outcome];
    if (tally.count == 0) continue;
    spool_.add(fmt::format("{} ({}): {}{}\n", name, tally.count, fmt::join(tally.first, ", "),
                           tally.count > most_tallied ? ", ..." : ""));
  }
  if (engine && first_undecided_ != 0) spool_.add(by_engine(*engine) + '\n');
}

Status OutcomeReport::finish(const Obstacle& obstacle, std::optional<Engine> engine,
                             const JsonObject& more) {
  if (taken_ == 0) take("?");
  const std::uint64_t end_of_work = taken_;
  if (taken_ < count_ && !first_undecided_) first_undecided_ = taken_;
  if (output_.wants_json || count_ - taken_ <= longest_undecided_end) {
    while (taken_ < count_) {
      const auto length = std::min<std::uint64_t>(count_ - taken_, longest_undecided_end);
      add(std::string(static_cast<std::size_t>(length), '?'));
    }
  }
  if (output_.wants_json) {
    JsonObject rest;
    if (engine) rest.add("engine", engine_name(*engine));
    if (first_undecided_) rest.add("reason", output_.reason(obstacle));
    spool_.add('"' + rest.add(more).tail());
  } else {
    end_text(engine);
  }
  spool_.flush();
  if (!first_undecided_) return Status::done;
  output_.remark(fmt::format("undecided at {}: {}", start_text(starts_, *first_undecided_),
                             output_.reason(obstacle)));
  if (*first_undecided_ > 0 && starts_.is_input && has_rows()) {
    output_.remark("settled: n = " +
                   range_text({first_input_,
                               first_input_ + static_cast<std::int64_t>(*first_undecided_) - 1}));
  }
  if (taken_ < count_)
    output_.remark(fmt::format("the last {} are undecided, and left out", count_ - end_of_work));
  return Status::undecided;
}

}  // namespace vecgame
