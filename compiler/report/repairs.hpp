#pragma once

#include <chrono>

#include "compiler/report/audience.hpp"
#include "runtime/repair/repair.hpp"
#include "runtime/text/source.hpp"

namespace vecgame {

inline constexpr std::chrono::seconds usual_repair_time(60);

// What `find_repairs` was asked about.
struct Patient {
  const Game& game;
  const Manuscript& manuscript;
  const Source& source;  // that the manuscript's lines are in
  const Statement& statement;
  Range inputs;
};

Standing report_repairs(const Audience& audience, const Patient& patient, const Repairs& repairs);

}  // namespace vecgame
