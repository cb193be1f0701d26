// Highway compiles this file once for each instruction set, and picks one at run time.
#include "runtime/sweep/kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/sweep/kernel.cpp"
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
  return simd::Or(simd::ShiftRightSame(low, shift),
                  simd::ShiftLeftSame(simd::Add(high, high), 63 - shift));
}

// Two vectors at a time, which halves the cost of walking the sources.
template <bool IsOr>
HWY_INLINE void combine(std::uint64_t* out, std::size_t count,
                        std::span<const ShiftedRow> sources) {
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
        first_low = join<IsOr>(first_low, simd::LoadU(words, source->words + first));
        first_high = join<IsOr>(first_high, simd::LoadU(words, source->words + first + 1));
        second_low = join<IsOr>(second_low, simd::LoadU(words, source->words + second));
        second_high = join<IsOr>(second_high, simd::LoadU(words, source->words + second + 1));
      } while (++source != sources.end() && source->shift == shift);
      first_result = join<IsOr>(first_result, funnel(first_low, first_high, shift));
      second_result = join<IsOr>(second_result, funnel(second_low, second_high, shift));
    }
    simd::Store(first_result, words, out + first);
    simd::Store(second_result, words, out + second);
  }
}

void combine_for_target(std::uint64_t* out, std::size_t count, std::span<const ShiftedRow> sources,
                        bool is_or) {
  is_or ? combine<true>(out, count, sources) : combine<false>(out, count, sources);
}

}  // namespace vecgame::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecgame {

HWY_EXPORT(combine_for_target);

void combine_rows(std::uint64_t* out, std::size_t count, std::span<const ShiftedRow> sources,
                  bool is_or) {
  HWY_DYNAMIC_DISPATCH(combine_for_target)(out, count, sources, is_or);
}

}  // namespace vecgame
#endif
