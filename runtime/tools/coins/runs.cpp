#include "runtime/tools/coins/runs.hpp"

#include <algorithm>
#include <cstdlib>

#include "runtime/tools/coins/scan.hpp"

namespace vecgame::coins {
namespace {

// Listing one move takes about as long as searching this many.
constexpr int searched_per_listed = 256;
// A search takes at least as long as listing this many.
constexpr int least_listed = 2;
// Searching this many bytes counts as one operation.
constexpr int bytes_per_work = 32;
constexpr int work_per_search = 8;

}  // namespace

Value RunSearch::xor_at(const Run& run, int move) const {
  Value sum = run.fixed;
  for (int i = 0; i < run.track_count; ++i)
    sum ^= values_[run.tracks[i].first + move * run.tracks[i].step];
  return sum;
}

const std::uint8_t* RunSearch::bytes_of(Track track) {
  const int stride = std::abs(track.step);
  const auto place_of = [&](int coin) {
    const int along = track.step > 0 ? coin : last_ - coin;
    return along % stride * (last_ / stride + 1) + along / stride;
  };
  auto& [bytes, filled] = copies_[track.step + max_tracks];
  if (bytes.empty()) bytes.resize(last_ + stride + scan_overrun);
  for (; filled < values_.size(); ++filled)
    bytes[place_of(static_cast<int>(filled))] = static_cast<std::uint8_t>(values_[filled]);
  return &bytes[place_of(track.first)];
}

// The first unlisted move with that XOR, or the run's length. Low bytes rule out most moves.
int RunSearch::find(Run& run, Value wanted) {
  const auto rows = std::span(run.bytes).first(run.track_count);
  if (rows[0] == nullptr) {
    for (int i = 0; i < run.track_count; ++i) rows[i] = bytes_of(run.tracks[i]);
  }
  const auto byte = static_cast<std::uint8_t>(wanted ^ run.fixed);
  for (int move = run.listed;; ++move) {
    move = find_xor(rows, move, run.length, byte);
    if (move >= run.length) return run.length;
    if (xor_at(run, move) == wanted) return move;
  }
}

// A search that succeeds is followed by as much listing, which spares later searches. So many small
// values cost little more than listing every move would, and a few rare ones far less.
std::uint64_t RunSearch::seek(Run& run, Value wanted, Bits& reached) {
  if (run.listed == run.length) return 1;
  const int found = find(run, wanted);
  const int searched = found - run.listed;
  const int work = work_per_search + searched * run.track_count / bytes_per_work;
  if (found == run.length) return work;
  insert(reached, wanted);
  const int count =
      std::min(run.length - run.listed, least_listed + searched / searched_per_listed);
  for (int i = 0; i < count; ++i) insert(reached, xor_at(run, run.listed++));
  return work + count * run.track_count;
}

}  // namespace vecgame::coins
