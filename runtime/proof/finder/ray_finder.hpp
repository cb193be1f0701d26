// Reads rays and borders off the last levels of a table.
#pragma once

#include <optional>

#include "runtime/proof/checker/periods/period_certificate.hpp"
#include "runtime/proof/checker/periods/two_heap_table.hpp"

namespace vecgame {

// A certificate that fits the table, or null if the table is too small to show one. The table must
// be several times as deep as the longest move. Throws OutOfReach.
std::optional<PeriodCertificate> guess_sectors(const Game& game, PeriodMode mode,
                                               const TwoHeapTable& table, const Budget& budget);

}  // namespace vecgame
