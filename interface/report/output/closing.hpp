#pragma once

#include <optional>
#include <string>

#include <vecgame/solve.hpp>

#include "interface/report/output/json.hpp"
#include "interface/report/output/output.hpp"

namespace vecgame {

// What a report says once the work is over, in both forms. Each part of the report adds to it.
struct Closing {
  std::string text;
  JsonObject json;
  bool is_open = false;              // the start of the JSON object has been written
  std::optional<Obstacle> obstacle;  // if anything is undecided

  void add_engine(Engine engine);
  void add_summands(const Game& game, const std::vector<Summand>& summands);
  void add_outcome_counts(const Totals& totals);
  void add_value_counts(const Totals& totals);
  Status tell(const Output& output) const;
};

}  // namespace vecgame
