// Outcomes, written as they arrive, so that a range of any length takes no memory.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "interface/report/output/output.hpp"
#include "interface/report/output/spool.hpp"
#include "interface/report/output/starts.hpp"

namespace vecgame {

// One position gets a sentence. Inputs get rows of letters, each led by its first input, and a
// summary. A box gets a row for each run of its last coordinate that varies.
class OutcomeReport {
 public:
  // Throws Error if there are too many positions to print each.
  OutcomeReport(const Output& output, const Starts& starts);

  bool take(std::string_view letters);

  // Ends the report, with `more` in the JSON. `engine` is null if none was at work.
  Status finish(const Obstacle& obstacle, std::optional<Engine> engine,
                const JsonObject& more = {});

 private:
  // The first few inputs with one outcome, and how many there are.
  struct Tally {
    std::uint64_t count = 0;
    std::vector<std::int64_t> first;
  };

  bool has_rows() const { return starts_.offset == 0; }
  void open();
  void add(std::string_view letters);
  void add_to_rows(std::string_view letters);
  void add_to_tallies(std::string_view letters);
  void end_text(std::optional<Engine> engine);

  const Output& output_;
  const Starts& starts_;
  std::uint64_t count_;
  std::int64_t first_input_;
  std::uint64_t row_length_;
  std::size_t label_width_;
  std::uint64_t taken_ = 0;
  std::optional<std::uint64_t> first_undecided_;
  std::map<Outcome, Tally> tallies_;
  Spool spool_;
};

}  // namespace vecgame
