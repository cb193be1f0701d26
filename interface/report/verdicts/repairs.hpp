#pragma once

#include <chrono>

#include "interface/report/output/output.hpp"
#include "runtime/tools/repair/repair.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {

inline constexpr std::chrono::seconds usual_repair_time(60);

// What `find_repairs` was asked about.
struct Patient {
  const Game& game;
  const SourceTuples& source_tuples;
  const Source& source;  // that the source text's lines are in
  const Statement& statement;
  Range inputs;
};

Status report_repairs(const Output& output, const Patient& patient, const Repairs& repairs);

}  // namespace vecgame
