#include "runtime/proof/checker/periods/regions.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace vecgame {
namespace {

// Shows that one set lies in another, as far as the points in the half-plane `far` go.
struct FarInclusion {
  HalfPlane far;

  // Write the normal of `outer` as a * (that of `inner`) + b * (that of `far`). If neither a nor b
  // is negative, the same sum of their bounds bounds it. Here all is multiplied by `scale`.
  bool lies_in(const HalfPlane& inner, const HalfPlane& outer) const {
    const std::int64_t scale = cross(inner.normal, far.normal);
    const std::int64_t sign = scale < 0 ? -1 : 1;
    const std::int64_t a = sign * cross(outer.normal, far.normal);
    const std::int64_t b = sign * cross(inner.normal, outer.normal);
    return scale != 0 && a >= 0 && b >= 0 &&
           WideInteger(a) * inner.bound + WideInteger(b) * far.bound >=
               WideInteger(sign * scale) * outer.bound;
  }

  bool lies_in(const Polygon& inner, const HalfPlane& outer) const {
    return std::ranges::any_of(inner, [&](const HalfPlane& side) { return lies_in(side, outer); });
  }

  bool lies_in(const Polygon& inner, const Polygon& outer) const {
    return std::ranges::all_of(outer, [&](const HalfPlane& side) { return lies_in(inner, side); });
  }
};

Polygon moved_by(Polygon polygon, HeapPair step) {
  for (HalfPlane& side : polygon) side = side.moved_by(step);
  return polygon;
}

// The least of normal . move, or 0 if that is less.
std::int64_t worst_change(HeapPair normal, std::span<const HeapPair> moves) {
  std::int64_t worst = 0;
  for (const HeapPair move : moves) worst = std::min(worst, dot(normal, move));
  return worst;
}

// The positions q of a region whose options steps_inside in it, and for which q - ray is a position
// with the same legal moves.
Polygon core_of(const PeriodCertificate& certificate, std::size_t ray,
                std::span<const HeapPair> moves) {
  Polygon core = borders_of(certificate, ray);
  for (HalfPlane& side : core) side.bound -= worst_change(side.normal, moves);
  for (const HeapPair axis : {HeapPair{1, 0}, HeapPair{0, 1}}) {
    const std::int64_t step = dot(axis, certificate.rays[ray]);
    core.push_back({axis, step == 0 ? 0 : step - worst_change(axis, moves)});
  }
  return core;
}

}  // namespace

bool contains(const Polygon& polygon, HeapPair point) {
  return std::ranges::all_of(polygon, [&](const HalfPlane& side) { return side.contains(point); });
}

Polygon borders_of(const PeriodCertificate& certificate, std::size_t ray) {
  Polygon borders;
  if (ray > 0) borders.push_back(certificate.sector(ray - 1)[0]);
  if (ray < certificate.borders.size()) borders.push_back(certificate.sector(ray)[1]);
  return borders;
}

Polygon region_of(const PeriodCertificate& certificate, std::size_t ray) {
  Polygon region = borders_of(certificate, ray);
  region.insert(region.end(), {HalfPlane{{1, 0}}, HalfPlane{{0, 1}}});
  return region;
}

std::optional<std::string> find_gap(const PeriodCertificate& certificate,
                                    std::span<const HeapPair> moves, std::int64_t level,
                                    const Budget& budget) {
  const FarInclusion beyond{{certificate.weights, level}};
  const std::vector<HeapPair>& rays = certificate.rays;
  std::vector<Polygon> regions;
  std::vector<Polygon> cores;
  for (std::size_t i = 0; i < rays.size(); ++i) {
    budget.check();
    regions.push_back(region_of(certificate, i));
    cores.push_back(core_of(certificate, i, moves));
  }
  for (std::size_t i = 0; i < rays.size(); ++i) {
    // Step 4: what a region has outside its core, a neighbour takes care of.
    for (const HalfPlane& side : cores[i]) {
      if (beyond.lies_in(regions[i], side)) continue;
      Polygon edge = regions[i];
      edge.push_back(side.complement());
      const auto is_served_by = [&](std::size_t j) {
        return beyond.lies_in(edge, cores[j]) &&
               beyond.lies_in(edge, moved_by(regions[i], rays[j])) &&
               beyond.lies_in(edge, moved_by(regions[j], rays[i]));
      };
      if ((i > 0 && is_served_by(i - 1)) || (i + 1 < rays.size() && is_served_by(i + 1))) continue;
      return fmt::format("no neighbour covers the edge of the region of ray ({}, {})", rays[i].x,
                         rays[i].y);
    }
    // Step 5: what lies past this region has reached the next, and the sector lies in both.
    if (i + 1 == rays.size()) break;
    const auto [entry, exit] = certificate.sector(i);
    if (!beyond.lies_in(exit.complement(), entry))
      return fmt::format("no region covers what lies past that of ray ({}, {})", rays[i].x,
                         rays[i].y);
    const Polygon sector{entry, exit, {{1, 0}}, {{0, 1}}};
    if (!beyond.lies_in(sector, regions[i]) || !beyond.lies_in(sector, regions[i + 1]))
      return fmt::format("the sector after ray ({}, {}) leaves its regions", rays[i].x, rays[i].y);
  }
  return std::nullopt;
}

}  // namespace vecgame
