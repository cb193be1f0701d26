// Highway compiles this file once for each instruction set, and picks one at run time.
#include "runtime/tools/coins/scan.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/tools/coins/scan.cpp"
#include <hwy/foreach_target.h>  // must come before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace vecgame::coins::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;

int find_for_target(std::span<const std::uint8_t* const> rows, int first, int end,
                    std::uint8_t byte) {
  const simd::CappedTag<std::uint8_t, scan_overrun / 2> bytes;
  const auto lanes = static_cast<int>(simd::Lanes(bytes));
  const auto wanted = simd::Set(bytes, byte);
  const std::uint8_t* one = rows[0];
  const std::uint8_t* other = rows[1];
  for (; first < end; first += 2 * lanes) {
    const int second = first + lanes;
    auto low = simd::Xor(simd::LoadU(bytes, one + first), simd::LoadU(bytes, other + first));
    auto high = simd::Xor(simd::LoadU(bytes, one + second), simd::LoadU(bytes, other + second));
    for (const std::uint8_t* row : rows.subspan(2)) {
      low = simd::Xor(low, simd::LoadU(bytes, row + first));
      high = simd::Xor(high, simd::LoadU(bytes, row + second));
    }
    const auto low_matches = simd::Eq(low, wanted);
    const auto high_matches = simd::Eq(high, wanted);
    if (simd::AllFalse(bytes, simd::Or(low_matches, high_matches))) continue;
    return simd::AllFalse(bytes, low_matches)
               ? second + static_cast<int>(simd::FindFirstTrue(bytes, high_matches))
               : first + static_cast<int>(simd::FindFirstTrue(bytes, low_matches));
  }
  return end;
}

}  // namespace vecgame::coins::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace vecgame::coins {

HWY_EXPORT(find_for_target);

int find_xor(std::span<const std::uint8_t* const> rows, int first, int end, std::uint8_t byte) {
  return HWY_DYNAMIC_DISPATCH(find_for_target)(rows, first, end, byte);
}

}  // namespace vecgame::coins
#endif
