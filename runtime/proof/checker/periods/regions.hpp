// The induction step for two heaps, which is geometry alone: steps 4 and 5 of docs/prover.md.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runtime/base/budget.hpp"
#include "runtime/proof/checker/periods/period_certificate.hpp"

namespace vecgame {

// The points that lie in all of them.
using Polygon = std::vector<HalfPlane>;

bool contains(const Polygon& polygon, HeapPair point);

// The rest is for certificates whose numbers are in range, and whose rays are in order.

// The one or two borders of a ray's region, which run along its neighbours.
Polygon borders_of(const PeriodCertificate& certificate, std::size_t ray);

// The positions within those borders. The ray claims that each has the value of the one a ray
// before it.
Polygon region_of(const PeriodCertificate& certificate, std::size_t ray);

// Why the claims at `level` and beyond might not follow from those below, or null if they do.
std::optional<std::string> find_gap(const PeriodCertificate& certificate,
                                    std::span<const HeapPair> moves, std::int64_t level,
                                    const Budget& budget);

}  // namespace vecgame
