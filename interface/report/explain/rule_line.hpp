// Best play of a state program, shown rule by rule, without the referee.
#pragma once

#include "compiler/machine/machine.hpp"
#include "interface/report/explain/line_rows.hpp"
#include "runtime/game/notation.hpp"

namespace vecgame {

// These take a line from honest_line().
LineRows tabulate_rules(const Output& output, const NamedGame& named, const Line& line);
LineRows print_rules(const Output& output, const NamedGame& named, const Machine& machine,
                     Guide& guide, const Line& line);

// The label of the rule that a row's ply begins.
std::string rule_text(const NamedGame& named, const LineRow& row);

}  // namespace vecgame
