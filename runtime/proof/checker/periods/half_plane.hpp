// The geometry of two heaps.
#pragma once

#include <cstdint>
#include <numeric>

#include "runtime/base/big_int.hpp"

namespace vecgame {

// The checker refuses greater entries, weights, rays and levels, and greater bounds of borders. So
// a product of two of the first kind fits 64 bits, and every other product fits a WideInteger.
inline constexpr std::int64_t max_extent = 1 << 24;
inline constexpr std::int64_t max_border = std::int64_t{1} << 50;

// A position, a move, a ray, or the coefficients of a linear form.
struct HeapPair {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend bool operator==(HeapPair, HeapPair) = default;
  friend HeapPair operator+(HeapPair a, HeapPair b) { return {a.x + b.x, a.y + b.y}; }
  friend HeapPair operator-(HeapPair a, HeapPair b) { return {a.x - b.x, a.y - b.y}; }
  friend HeapPair operator-(HeapPair a) { return {-a.x, -a.y}; }
  friend HeapPair operator*(std::int64_t times, HeapPair a) { return {times * a.x, times * a.y}; }
  friend std::int64_t dot(HeapPair a, HeapPair b) { return a.x * b.x + a.y * b.y; }
  // Positive if `b` is counter-clockwise from `a`.
  friend std::int64_t cross(HeapPair a, HeapPair b) { return a.x * b.y - a.y * b.x; }

  bool is_position() const { return x >= 0 && y >= 0; }

  // The form in lowest terms that is 0 along this ray, and grows counter-clockwise.
  HeapPair left_normal() const {
    const std::int64_t divisor = std::gcd(x, y);
    return {-y / divisor, x / divisor};
  }
};

// The points q with normal . q >= bound.
struct HalfPlane {
  HeapPair normal;
  std::int64_t bound = 0;

  // By how much a point of any size is inside.
  WideInteger slack(HeapPair point) const {
    return WideInteger(normal.x) * point.x + WideInteger(normal.y) * point.y - bound;
  }
  bool contains(HeapPair point) const { return slack(point) >= 0; }

  HalfPlane complement() const { return {-normal, 1 - bound}; }
  HalfPlane moved_by(HeapPair step) const { return {normal, bound + dot(normal, step)}; }
};

}  // namespace vecgame
