// How many positions have each outcome, or each nim-value. What is counted goes on to `next`, if
// there is one. A position that never arrives is undecided.
#pragma once

#include <cstdint>
#include <vector>

#include "interface/report/output/closing.hpp"
#include "runtime/solve/values.hpp"

namespace vecgame {

class OutcomeCounts final : public OutcomeSink {
 public:
  OutcomeCounts(std::uint64_t positions, OutcomeSink* next) : positions_(positions), next_(next) {}

  bool take(const Block& block) override;
  bool only_counts() const override { return next_ == nullptr; }
  void take_totals(Totals totals) override;

  std::uint64_t wins() const { return wins_; }
  std::uint64_t losses() const { return losses_; }
  std::uint64_t draws() const { return draws_; }
  std::uint64_t undecided() const { return positions_ - wins_ - losses_ - draws_; }
  void add_to(Closing& closing) const;

 private:
  std::uint64_t positions_;
  OutcomeSink* next_;
  std::uint64_t wins_ = 0;
  std::uint64_t losses_ = 0;
  std::uint64_t draws_ = 0;
};

class ValueCounts final : public ValueSink {
 public:
  ValueCounts(std::uint64_t positions, ValueSink* next) : positions_(positions), next_(next) {}

  bool take(std::span<const NimValue> values) override;
  bool only_counts() const override { return next_ == nullptr; }
  void take_counts(std::span<const std::uint64_t> counts) override;

  std::uint64_t undecided() const;
  void add_to(Closing& closing) const;

 private:
  std::uint64_t positions_;
  ValueSink* next_;
  std::vector<std::uint64_t> counts_;  // the last is not 0
};

}  // namespace vecgame
