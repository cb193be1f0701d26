#pragma once

#include "compiler/report/audience.hpp"
#include "runtime/repair/repair.hpp"
#include "runtime/text/source.hpp"

namespace vecgame {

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
