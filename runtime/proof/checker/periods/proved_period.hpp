// A game of one or two heaps whose period has passed the check, and so the value of any position.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "runtime/base/big_int.hpp"
#include "runtime/game/values.hpp"
#include "runtime/proof/checker/periods/period_checker.hpp"
#include "runtime/proof/checker/periods/regions.hpp"

namespace vecgame {

// A value is a nim-value or, for outcomes, 0 if lost and 1 if won. Coordinates may reach max_entry.
// Threads may share one.
class ProvedPeriod {
 public:
  // Runs the check, and keeps its table. Throws PeriodFlaw or OutOfReach.
  ProvedPeriod(PeriodCertificate certificate, const Budget& budget);

  // Has the period and preperiod, or the rays and each sector(i) between them.
  const PeriodCertificate& certificate() const { return certificate_; }

  // The size of the checker's table. With one heap, a level is one position.
  std::uint64_t positions() const;
  std::int64_t levels() const;

  std::uint32_t value(Values position) const;

  // A run is `first`, and then one more in coordinate `axis` at each step.
  void read_run(Values first, std::size_t axis, std::span<std::uint32_t> values) const;

  // Adds to counts[v] how many positions of a run have value v, lengthening it as needed. Throws
  // OutOfReach.
  void count_run(Values first, std::size_t axis, std::uint64_t length,
                 std::vector<std::uint64_t>& counts, const Budget& budget) const;

  // An input below max_entry / 2 from which on the values are those from this one on.
  std::int64_t input_like(const BigInt& input) const;

 private:
  // So many positions of a run repeat with this period.
  struct Stretch {
    std::uint64_t length;
    std::uint64_t period;
  };

  std::uint32_t value_at(HeapPair position) const;
  Stretch stretch_from(HeapPair position, HeapPair step) const;
  HeapPair nearer(HeapPair position) const;
  bool is_far(HeapPair position) const { return far_.contains(position); }

  PeriodCertificate certificate_;
  Reservation band_memory_;
  std::unique_ptr<OneHeapTable> one_heap_;  // just one of these
  std::unique_ptr<TwoHeapTable> two_heaps_;
  HalfPlane far_;                 // beyond the table
  std::vector<Polygon> regions_;  // from the band on
};

}  // namespace vecgame
