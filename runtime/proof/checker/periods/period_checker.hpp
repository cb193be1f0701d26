// Checks the certificate of a period, in the steps of docs/prover.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "runtime/proof/checker/periods/one_heap_table.hpp"
#include "runtime/proof/checker/periods/period_certificate.hpp"
#include "runtime/proof/checker/periods/two_heap_table.hpp"

namespace vecgame {

inline constexpr std::size_t max_rays = 256;

// Why a certificate proves nothing.
class PeriodFlaw : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Each returns the table that it computed, or throws PeriodFlaw or OutOfReach.
std::unique_ptr<OneHeapTable> check_one_heap(const PeriodCertificate& certificate,
                                             const Budget& budget);
std::unique_ptr<TwoHeapTable> check_two_heaps(const PeriodCertificate& certificate,
                                              const Budget& budget);

// The rest are parts of check_two_heaps, which also tell a finder where the band can be.

// How many levels the band has: as many as the longest move or ray spans.
std::int64_t band_depth(const PeriodCertificate& certificate, const TwoHeapTable& table);

// Where the levels from `first` to before `end` contradict a ray or a border, or null.
std::optional<std::string> find_misfit(const PeriodCertificate& certificate,
                                       const TwoHeapTable& table, std::int64_t first,
                                       std::int64_t end, const Budget& budget);

}  // namespace vecgame
