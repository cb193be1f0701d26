// Highway compiles this file once for each instruction set, and picks one at run time.
#include "runtime/engines/sweep/kernel.hpp"

#include <cassert>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/engines/sweep/kernel.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vecgame::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;
using Words = simd::CappedTag<std::uint64_t, block_words>;
using Vector = simd::Vec<Words>;

template <bool IsOr>
HWY_INLINE Vector join(Vector left, Vector right) {
  return IsOr ? simd::Or(left, right) : simd::And(left, right);
}

// The left shift is made in two steps, since a shift by 64 is undefined.
HWY_INLINE Vector funnel(Vector low, Vector high, int shift) {
  assert(0 <= shift && shift < 64);
  return simd::Or(simd::ShiftRightSame(low, shift),
                  simd::ShiftLeftSame(simd::Add(high, high), 63 - shift));
}

// Two vectors at a time, which halves the cost of walking the sources. Calls finish(word, joined)
// for each, and twice for the last if they are odd in number.
template <bool IsOr, class Finish>
HWY_INLINE void combine(const std::uint64_t* base, std::size_t count,
                        std::span<const ShiftedRow> sources, Finish& finish) {
  const Words words;
  const std::size_t lanes = simd::Lanes(words);
  const Vector neutral = simd::Set(words, IsOr ? 0 : ~std::uint64_t{0});
  for (std::size_t first = 0; first < count; first += 2 * lanes) {
    const std::size_t second = HWY_MIN(first + lanes, count - lanes);
    Vector first_result = neutral;
    Vector second_result = neutral;
    for (auto source = sources.begin(); source != sources.end();) {
      const int shift = source->shift;
      Vector first_low = neutral;
      Vector first_high = neutral;
      Vector second_low = neutral;
      Vector second_high = neutral;
      do {
        const std::uint64_t* row = base + source->offset;
        first_low = join<IsOr>(first_low, simd::LoadU(words, row + first));
        first_high = join<IsOr>(first_high, simd::LoadU(words, row + first + 1));
        second_low = join<IsOr>(second_low, simd::LoadU(words, row + second));
        second_high = join<IsOr>(second_high, simd::LoadU(words, row + second + 1));
        ++source;
      } while (source != sources.end() && source->shift == shift);
      first_result = join<IsOr>(first_result, funnel(first_low, first_high, shift));
      second_result = join<IsOr>(second_result, funnel(second_low, second_high, shift));
    }
    finish(first, first_result);
    finish(second, second_result);
  }
}

struct Keep {
  HWY_INLINE void operator()(std::size_t word, Vector joined) const {
    simd::Store(joined, Words(), out + word);
  }

  std::uint64_t* out;
};

struct Strike {
  HWY_INLINE void operator()(std::size_t word, Vector joined) {
    const Vector left = simd::AndNot(joined, simd::Load(Words(), open + word));
    simd::Store(left, Words(), out + word);
    any = simd::Or(any, left);
  }

  std::uint64_t* out;
  const std::uint64_t* open;
  Vector& any;
};

struct Gather {
  HWY_INLINE void operator()(std::size_t word, Vector joined) const {
    simd::Store(simd::And(joined, simd::Load(Words(), open + word)), Words(), out + word);
  }

  std::uint64_t* out;
  const std::uint64_t* open;
};

void combine_for_target(std::uint64_t* out, std::size_t count, std::span<const ShiftedRow> sources,
                        bool is_or) {
  Keep keep{out};
  is_or ? combine<true>(out, count, sources, keep) : combine<false>(out, count, sources, keep);
}

bool strike_for_target(std::uint64_t* out, const std::uint64_t* open, std::size_t count,
                       const std::uint64_t* base, std::span<const ShiftedRow> sources) {
  const Words words;
  Vector any = simd::Zero(words);
  Strike strike{out, open, any};
  combine<true>(base, count, sources, strike);
  return !simd::AllTrue(words, simd::Eq(any, simd::Zero(words)));
}

void gather_for_target(std::uint64_t* out, const std::uint64_t* open, std::size_t count,
                       std::span<const ShiftedRow> sources) {
  Gather gather{out, open};
  combine<true>(out, count, sources, gather);
}

std::uint64_t count_for_target(const std::uint64_t* one, const std::uint64_t* other,
                               std::size_t count) {
  const Words words;
  Vector sum = simd::Zero(words);
  for (std::size_t word = 0; word < count; word += simd::Lanes(words)) {
    sum = simd::Add(sum, simd::PopulationCount(simd::And(simd::Load(words, one + word),
                                                         simd::Load(words, other + word))));
  }
  return simd::GetLane(simd::SumOfLanes(words, sum));
}

}  // namespace vecgame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecgame {
namespace {

[[maybe_unused]] bool is_whole_blocks(const std::uint64_t* words, std::size_t count) {
  return reinterpret_cast<std::uintptr_t>(words) % alignof(CacheLine) == 0 &&
         count % block_words == 0;
}

}  // namespace

HWY_EXPORT(combine_for_target);
HWY_EXPORT(strike_for_target);
HWY_EXPORT(gather_for_target);
HWY_EXPORT(count_for_target);

void combine_rows(std::uint64_t* out, std::size_t count, std::span<const ShiftedRow> sources,
                  bool is_or) {
  assert(is_whole_blocks(out, count));
  HWY_DYNAMIC_DISPATCH(combine_for_target)(out, count, sources, is_or);
}

bool strike_rows(std::uint64_t* out, const std::uint64_t* open, std::size_t count,
                 const std::uint64_t* base, std::span<const ShiftedRow> sources) {
  assert(is_whole_blocks(out, count) && is_whole_blocks(open, count));
  return HWY_DYNAMIC_DISPATCH(strike_for_target)(out, open, count, base, sources);
}

void gather_rows(std::uint64_t* out, const std::uint64_t* open, std::size_t count,
                 std::span<const ShiftedRow> sources) {
  assert(is_whole_blocks(out, count) && is_whole_blocks(open, count));
  HWY_DYNAMIC_DISPATCH(gather_for_target)(out, open, count, sources);
}

std::uint64_t count_common(const std::uint64_t* one, const std::uint64_t* other,
                           std::size_t count) {
  assert(is_whole_blocks(one, count) && is_whole_blocks(other, count));
  return HWY_DYNAMIC_DISPATCH(count_for_target)(one, other, count);
}

}  // namespace vecgame
#endif
