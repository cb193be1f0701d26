#include "runtime/engines/sweep/wiring.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>

namespace vecgame {
namespace {

// Each line has a gate for each step of the period.
constexpr std::int64_t max_wiring_period = 64;

// The points start, start + step, start + 2 step, ...
struct Ray {
  Point start;
  Point step;
};

// Does for a whole ray what Borders does for one point, and notes if its points would part ways.
class Tracer {
 public:
  Tracer(const Circuit& circuit, const BorderLines& lines) : circuit_(circuit), lines_(lines) {}

  bool is_steady() const { return is_steady_; }

  Wiring::Gate gate(const Sheet& sheet, const Ray& ray) {
    Wiring::Gate gate{sheet.is_won};
    for (const Link& link : sheet.steps) {
      const Ray next{plus(ray.start, link.change), ray.step};
      if (is_below(next, 0, 0) || is_below(next, 1, 0) || is_below(next, 2, 0)) continue;
      const auto target = std::ranges::find_if(link.targets, [&](std::size_t number) {
        return contains(circuit_.sheets[number], next);
      });
      const Source source = target != link.targets.end() ? follow(*target, next) : Source{};
      if (source.tap) {
        gate.taps.push_back(*source.tap);
      } else if (source.constant == sheet.is_won) {
        return {!sheet.is_won};  // an empty AND is true, and an empty OR false
      }
    }
    return gate;
  }

 private:
  struct Source {
    std::optional<Wiring::Tap> tap;
    bool constant = false;
  };

  bool is_below(const Ray& ray, std::size_t axis, std::int64_t bound) {
    const bool is_below = ray.start[axis] < bound;
    if (ray.step[axis] < 0 || (ray.step[axis] > 0 && is_below)) is_steady_ = false;
    return is_below;
  }

  bool contains(const Sheet& sheet, const Ray& ray) {
    for (std::size_t axis = 0; axis < max_counters; ++axis) {
      const bool is_fixed = sheet.high[axis] == sheet.low[axis];
      if (is_below(ray, axis, sheet.low[axis]) ||
          (is_fixed && !is_below(ray, axis, sheet.low[axis] + 1)))
        return false;
    }
    return true;
  }

  Source tap(std::size_t sheet, std::int64_t number, const Ray& ray) const {
    const BorderLine& line = lines_[sheet][static_cast<std::size_t>(number)];
    const std::int64_t origin = line.next[line.axis] - line.size;
    return {Wiring::Tap{&line, ray.start[line.axis] - origin, ray.step[line.axis]}};
  }

  Source follow(std::size_t number, Ray ray) {
    while (is_steady_) {
      const Sheet& sheet = circuit_.sheets[number];
      if (sheet.is_full) return {.constant = true};
      if (sheet.axes.size() < 2) return tap(number, 0, ray);
      const std::size_t a = sheet.axes[0];
      const std::size_t b = sheet.axes[1];
      if (is_below(ray, a, sheet.margin[0])) return tap(number, ray.start[a] - sheet.low[a], ray);
      if (is_below(ray, b, sheet.margin[1]))
        return tap(number, sheet.margin[0] - sheet.low[a] + ray.start[b] - sheet.low[b], ray);
      if (sheet.terms.empty()) return {.constant = sheet.interior == Interior::ones};

      const auto& [source, shift] = sheet.terms[0];
      const Pair times =
          sheet.interior == Interior::conveyor ? shifts_to_border(sheet, ray) : Pair{1, 0};
      Ray moved{circuit_.sheets[source].low, {}};
      for (std::size_t i = 0; i < 2; ++i) {
        moved.start[sheet.axes[i]] = ray.start[sheet.axes[i]] + times[0] * shift[i];
        moved.step[sheet.axes[i]] = ray.step[sheet.axes[i]] + times[1] * shift[i];
      }
      number = source;
      ray = moved;
    }
    return {};
  }

  // How often a conveyor shifts the ray's first point, and how much more often each later one.
  Pair shifts_to_border(const Sheet& sheet, const Ray& ray) {
    std::optional<Pair> least;
    for (std::size_t i = 0; i < 2; ++i) {
      const std::int64_t fall = -sheet.terms[0].shift[i];
      if (fall <= 0) continue;
      const std::size_t axis = sheet.axes[i];
      const Pair times{(ray.start[axis] - sheet.margin[i]) / fall + 1, ray.step[axis] / fall};
      if (ray.step[axis] % fall != 0) is_steady_ = false;
      if (least && std::min(*least, times)[1] > std::max(*least, times)[1]) is_steady_ = false;
      least = std::min(least.value_or(times), times);
    }
    return *least;
  }

  const Circuit& circuit_;
  const BorderLines& lines_;
  bool is_steady_ = true;
};

}  // namespace

std::optional<Wiring> Wiring::trace(const Circuit& circuit, BorderLines& lines) {
  Wiring wiring;
  for (const Sheet& sheet : circuit.sheets) {
    if (sheet.interior == Interior::rows) return std::nullopt;
    if (sheet.interior != Interior::conveyor) continue;
    for (const std::int64_t shift : sheet.terms[0].shift) {
      if (shift < 0) wiring.period_ = std::lcm(wiring.period_, -shift);
      if (wiring.period_ > max_wiring_period) return std::nullopt;
    }
  }
  Tracer tracer(circuit, lines);
  for (std::size_t number = 0; number < lines.size(); ++number) {
    const Sheet& sheet = circuit.sheets[number];
    for (BorderLine& line : lines[number]) {
      if (line.size == 0) return std::nullopt;
      if (sheet.axes.empty()) continue;
      Wire& wire = wiring.wires_.emplace_back(Wire{&line, line.size, circuit.weights[line.axis]});
      Ray ray{line.next, {}};
      ray.step[line.axis] = wiring.period_;
      for (; std::ssize(wire.gates) < wiring.period_; ++ray.start[line.axis])
        wire.gates.push_back(tracer.gate(sheet, ray));
    }
  }
  return tracer.is_steady() ? std::optional(std::move(wiring)) : std::nullopt;
}

// The potential falls along every read, so each round finds some line that can go on.
std::int64_t Wiring::extend(std::int64_t end) {
  std::int64_t bits = 0;
  std::int64_t runs = 0;
  for (std::int64_t before = -1; before < bits;) {
    before = bits;
    for (const Wire& wire : wires_) {
      const BorderLine& line = *wire.line;
      if (line.next_level >= end) continue;
      const std::int64_t count =
          std::min((end - line.next_level - 1) / wire.weight + 1, known_end(wire) - line.size);
      if (count <= 0) continue;
      gather(wire, count);
      bits += count;
      ++runs;
    }
  }
  return bits / std::max<std::int64_t>(runs, 1);
}

// The index of the wire's first bit that reads one which is not known yet.
std::int64_t Wiring::known_end(const Wire& wire) const {
  std::int64_t end = std::numeric_limits<std::int64_t>::max();
  for (std::int64_t phase = 0; phase < period_; ++phase) {
    for (const Tap& tap : wire.gates[static_cast<std::size_t>(phase)].taps) {
      const std::int64_t known = tap.line->size - tap.first;
      if (known > 0 && tap.stride == 0) continue;
      const std::int64_t rounds = known > 0 ? (known - 1) / tap.stride + 1 : 0;
      end = std::min(end, wire.origin + phase + rounds * period_);
    }
  }
  return end;
}

void Wiring::gather(const Wire& wire, std::int64_t count) {
  BorderLine& line = *wire.line;
  const std::int64_t period = period_;
  run_.resize(static_cast<std::size_t>(count));
  std::uint8_t* const run = run_.data();
  for (std::int64_t start = 0; start < std::min(period, count); ++start) {
    const std::int64_t offset = line.size + start - wire.origin;
    const Gate& gate = wire.gates[static_cast<std::size_t>(offset % period)];
    const bool is_or = gate.is_or;
    for (std::int64_t i = start; i < count; i += period) run[i] = is_or ? 0 : 1;
    for (const auto [source, first, stride] : gate.taps) {
      const std::uint64_t* const words = source->words.data();
      for (std::int64_t i = start, index = first + offset / period * stride; i < count;
           i += period, index += stride) {
        assert(0 <= index && index < source->size);
        const auto bit = static_cast<std::uint8_t>(words[index >> 6] >> (index & 63) & 1);
        run[i] = is_or ? run[i] | bit : run[i] & bit;
      }
    }
  }
  for (std::int64_t done = 0; done < count;) {
    const std::int64_t length = std::min(64 - line.size % 64, count - done);
    std::uint64_t word = 0;
    for (std::int64_t i = length; i-- > 0;) word = 2 * word + run[done + i];
    line.append(word, length, wire.weight);
    done += length;
  }
}

}  // namespace vecgame
