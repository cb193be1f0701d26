#include "runtime/engines/sweep/rows.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

#include "runtime/base/rounding.hpp"

namespace vecgame {
namespace {

RowShape shape_of(const Circuit& circuit, const Sheet& sheet) {
  const std::int64_t a_weight = circuit.weights[sheet.axes[0]];
  const std::int64_t b_weight = circuit.weights[sheet.axes[1]];
  Point origin = sheet.low;
  origin[sheet.axes[0]] = origin[sheet.axes[1]] = 0;
  const std::int64_t divisor = std::gcd(a_weight, b_weight);
  RowShape shape{circuit.level(sheet, origin), divisor, a_weight / divisor, b_weight / divisor};
  shape.depth = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(sheet.depth)));
  shape.sources.resize(shape.u);
  for (std::int64_t b = 0; b < shape.u; ++b) {
    auto& sources = shape.sources[shape.v * b % shape.u];
    for (const SheetTerm& term : sheet.terms) {
      const std::int64_t bits = floor_divide(b + term.shift[1], shape.u);
      sources.push_back(
          {term.sheet, circuit.drop(sheet, term), bits >> 6, static_cast<int>(bits & 63)});
    }
    std::ranges::stable_sort(sources, {}, &RowShape::Source::shift);
  }
  return shape;
}

}  // namespace

RowLayout::RowLayout(const Circuit& circuit) : shapes(circuit.sheets.size()) {
  // Within one level, terms chain through earlier sheets, and their shifts add up.
  std::vector<std::int64_t> chain(circuit.sheets.size());
  std::int64_t speed = 0;
  std::int64_t longest_shift = 0;
  std::int64_t longest_step = 0;
  for (std::size_t number = 0; number < circuit.sheets.size(); ++number) {
    const Sheet& sheet = circuit.sheets[number];
    for (const SheetTerm& term : sheet.terms) {
      longest_shift = std::max({longest_shift, std::abs(term.shift[0]), std::abs(term.shift[1])});
    }
    for (const Link& step : sheet.steps) {
      for (const auto change : step.change) longest_step = std::max(longest_step, std::abs(change));
    }
    reach = std::max({reach, sheet.margin[0], sheet.margin[1], std::ranges::max(sheet.low),
                      circuit.level(sheet, sheet.low)});
    if (sheet.interior != Interior::rows) continue;
    sheets.push_back(number);
    shapes[number] = shape_of(circuit, sheet);
    shapes[number].first_row = row_count;
    row_count += shapes[number].depth;
    for (const SheetTerm& term : sheet.terms) {
      const std::int64_t distance = std::abs(term.shift[1]);
      if (const std::int64_t drop = circuit.drop(sheet, term); drop > 0) {
        speed = std::max(speed, (distance + drop - 1) / drop);
      } else {
        chain[number] = std::max(chain[number], distance + chain[term.sheet]);
      }
    }
  }
  guard_words = (longest_shift / 64 / block + 1) * block + block;
  spread = speed + std::ranges::max(chain);
  reach = 2 * reach + longest_step + longest_shift;
}

std::size_t RowLayout::stride(std::int64_t level) const {
  std::int64_t last_bit = 0;
  for (const std::size_t sheet : sheets)
    last_bit = std::max(last_bit, shapes[sheet].last_bit(level));
  // An odd number of cache lines, so that the rows do not compete for the same cache sets.
  return ((last_bit / 64 / block + 1 + 2 * guard_words / block) | 1) * block;
}

void Rows::set_stride(std::size_t stride) {
  assert(stride >= stride_ && stride % block_words == 0);
  if (stride == stride_ || layout_->row_count == 0) return;
  std::vector<CacheLine> lines(stride / block_words * layout_->row_count);
  for (std::size_t row = 0; row < layout_->row_count; ++row) {
    std::copy_n(lines_.data() + row * stride_ / block_words, stride_ / block_words,
                lines.data() + row * stride / block_words);
  }
  lines_ = std::move(lines);
  stride_ = stride;
}

std::uint64_t* Rows::row(std::size_t sheet, std::int64_t level) const {
  const RowShape& shape = layout_->shapes[sheet];
  return reinterpret_cast<std::uint64_t*>(lines_.data()) +
         (shape.first_row + (level & (shape.depth - 1))) * stride_ + layout_->guard_words;
}

void Rows::compute(std::size_t sheet, std::int64_t level, std::span<const WordSpan> spans) {
  const RowShape& shape = layout_->shapes[sheet];
  const std::int64_t height = level - shape.base;
  if (height < 0 || height % shape.divisor != 0) return;
  std::uint64_t* const out = row(sheet, level);
  const auto& sources = shape.sources[height / shape.divisor % shape.u];
  if (sources_.size() < sources.size()) sources_.resize(sources.size() + block_words);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const auto [from, drop, word, shift] = sources[i];
    assert(0 <= drop && drop < layout_->shapes[from].depth);  // the ring still holds that row
    assert(std::abs(word) < layout_->guard_words);
    sources_[i] = {row(from, level - drop) + word - out, shift};
  }
  const std::int64_t end = (shape.last_bit(level) / 64 / block + 1) * block;
  assert(end + 2 * layout_->guard_words <= static_cast<std::int64_t>(stride_));
  for (const auto [first, last] : spans) {
    if (first < end)
      combine_rows(out + first, std::min(last, end) - first, {sources_.data(), sources.size()},
                   circuit_->sheets[sheet].is_won);
  }
}

void Rows::copy_from(const Rows& other, std::size_t sheet, WordSpan span) {
  span.last = std::min(span.last, static_cast<std::int64_t>(stride_) - 2 * layout_->guard_words);
  for (std::int64_t level = 0; level < layout_->shapes[sheet].depth; ++level) {
    std::copy(other.row(sheet, level) + span.first, other.row(sheet, level) + span.last,
              row(sheet, level) + span.first);
  }
}

bool Rows::bit(std::size_t sheet, std::int64_t level, std::int64_t b) const {
  const std::int64_t index = b / layout_->shapes[sheet].u;
  assert(0 <= index && index <= layout_->shapes[sheet].last_bit(level));
  return (row(sheet, level)[index >> 6] >> (index & 63) & 1) != 0;
}

void Rows::set_bit(std::size_t sheet, std::int64_t level, std::int64_t b, bool value) {
  const std::int64_t index = b / layout_->shapes[sheet].u;
  assert(0 <= index && index <= layout_->shapes[sheet].last_bit(level));
  const std::uint64_t mask = std::uint64_t{1} << (index & 63);
  std::uint64_t& word = row(sheet, level)[index >> 6];
  word = value ? word | mask : word & ~mask;
}

}  // namespace vecgame
