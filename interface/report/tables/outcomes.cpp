#include "interface/report/tables/outcomes.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/ranges.h>

#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

constexpr std::uint64_t inputs_per_row = 50;
constexpr std::uint64_t inputs_per_group = 10;
constexpr std::size_t most_tallied = 24;
// After the work has ended, more question marks than this are of no use to a person.
constexpr std::uint64_t longest_undecided_end = 1000;
constexpr std::size_t bytes_per_write = 1 << 16;

OutcomeReport::Inputs inputs_of(const Starts& starts) {
  return {starts.box.ranges()[0].first, starts.box.size(), starts.name()};
}

}  // namespace

OutcomeReport::OutcomeReport(const Output& output, Inputs inputs)
    : output_(output),
      inputs_(std::move(inputs)),
      row_length_(inputs_per_row),
      label_width_(BigInt(inputs_.first + inputs_.count - 1).str().size()) {}

OutcomeReport::OutcomeReport(const Output& output, const Starts& starts)
    : OutcomeReport(output, inputs_of(starts)) {
  if (starts.is_input) return;
  box_ = starts.box;
  row_length_ = box_->run_from(box_->at(0));
  label_width_ = tuple_text(box_->at(box_->size() - row_length_)).size();
}

std::string OutcomeReport::name_at(std::uint64_t index) const {
  if (box_) return tuple_text(box_->at(index));
  if (has_rows()) return "n = " + BigInt(inputs_.first + index).str();
  return fmt::format("input {} of {}", index + 1, inputs_.name);
}

bool OutcomeReport::take(const Block& block) {
  if (taken_ == 0) open();
  if (block.letters == "?" && !first_undecided_) first_undecided_ = taken_;
  add(block.letters);
  return true;
}

void OutcomeReport::open() {
  const auto start = [&](std::uint64_t index) {
    return box_ ? Json(box_->at(index)) : Json::exact(inputs_.first + index);
  };
  if (output_.wants_json) {
    pending_ = fmt::format(R"({{"from":{},"to":{},"outcomes":")", start(0).text(),
                           start(inputs_.count - 1).text());
  } else if (inputs_.count == 1 || !has_rows()) {
    pending_ = inputs_.name + ": ";
  }
}

void OutcomeReport::add(std::string_view letters) {
  if (output_.wants_json || (inputs_.count > 1 && !has_rows())) {
    pending_ += letters;
  } else if (inputs_.count == 1) {
    pending_ += letter_and_words(static_cast<Outcome>(letters[0]));
  } else {
    add_to_rows(letters);
    if (!box_) add_to_tallies(letters);
  }
  taken_ += letters.size();
  if (pending_.size() >= bytes_per_write) flush();
}

void OutcomeReport::add_to_rows(std::string_view letters) {
  const std::uint64_t group = box_ ? row_length_ : inputs_per_group;
  const auto first = static_cast<std::int64_t>(inputs_.first);
  for (std::uint64_t index = taken_; !letters.empty();) {
    if (index % row_length_ == 0) {
      if (index > 0) pending_ += '\n';
      pending_ += box_ ? fmt::format("{:{}} ", name_at(index), label_width_)
                       : fmt::format("{:>{}} ", first + index, label_width_);
    }
    if (index % group == 0) pending_ += ' ';
    const auto length =
        static_cast<std::size_t>(std::min<std::uint64_t>(group - index % group, letters.size()));
    pending_ += letters.substr(0, length);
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
      tally.first.push_back(static_cast<std::int64_t>(inputs_.first + taken_ + i));
  }
}

void OutcomeReport::end_text(std::optional<Engine> engine) {
  pending_ += '\n';
  for (const auto& [outcome, name] : {std::pair(Outcome::win, "wins"), {Outcome::draw, "draws"}}) {
    const Tally& tally = tallies_[outcome];
    if (tally.count == 0) continue;
    pending_ += fmt::format("{} ({}): {}{}\n", name, tally.count, fmt::join(tally.first, ", "),
                            tally.count > most_tallied ? ", ..." : "");
  }
  if (engine && first_undecided_ != 0) pending_ += by_engine(*engine) + '\n';
}

Status OutcomeReport::finish(const Obstacle& obstacle, std::optional<Engine> engine,
                               const JsonObject& more) {
  if (taken_ == 0) take({"?", engine.value_or(Engine::automatic)});
  const std::uint64_t end_of_work = taken_;
  if (taken_ < inputs_.count && !first_undecided_) first_undecided_ = taken_;
  if (output_.wants_json || inputs_.count - taken_ <= longest_undecided_end) {
    while (taken_ < inputs_.count) {
      const auto length = std::min<std::uint64_t>(inputs_.count - taken_, bytes_per_write);
      add(std::string(static_cast<std::size_t>(length), '?'));
    }
  }
  if (output_.wants_json) {
    JsonObject rest;
    if (engine) rest.add("engine", engine_name(*engine));
    if (first_undecided_) rest.add("reason", output_.reason(obstacle));
    pending_ += '"' + rest.add(more).tail();
  } else {
    end_text(engine);
  }
  flush();
  if (!first_undecided_) return Status::done;
  output_.remark(
      fmt::format("undecided at {}: {}", name_at(*first_undecided_), output_.reason(obstacle)));
  if (*first_undecided_ > 0 && !box_ && has_rows()) {
    const auto first = static_cast<std::int64_t>(inputs_.first);
    output_.remark("settled: n = " +
                     range_text({first, first + static_cast<std::int64_t>(*first_undecided_) - 1}));
  }
  if (taken_ < inputs_.count)
    output_.remark(
        fmt::format("the last {} are undecided, and left out", inputs_.count - end_of_work));
  return Status::undecided;
}

void OutcomeReport::flush() {
  output_.write(pending_);
  pending_.clear();
}

}  // namespace vecgame
