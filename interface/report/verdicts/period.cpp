#include "interface/report/verdicts/period.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "interface/report/output/json.hpp"
#include "interface/report/verdicts/proof.hpp"
#include "interface/report/output/words.hpp"

namespace vecgame {
namespace {

const char* what_repeats(PeriodMode mode) {
  return std::array{"outcomes", "misère outcomes", "nim-values"}.at(static_cast<std::size_t>(mode));
}

std::string pair_text(HeapPair pair) {
  return fmt::format("({}, {})", pair.x, pair.y);
}

// Such as "5y - 4x", with a positive term first.
std::string form_text(HeapPair form) {
  const auto term = [](std::int64_t factor, char name) {
    return std::abs(factor) == 1 ? std::string(1, name)
                                 : fmt::format("{}{}", std::abs(factor), name);
  };
  const std::string x = term(form.x, 'x');
  const std::string y = term(form.y, 'y');
  if (form.x == 0 || form.y == 0) return form.x == 0 ? y : x;
  if (form.x < 0) return y + " - " + x;
  return x + (form.y < 0 ? " - " : " + ") + y;
}

std::string border_text(const HalfPlane& border) {
  return fmt::format("{} >= {}", form_text(border.normal), border.bound);
}

void print_sectors(const Output& output, const ProvedPeriod& period) {
  const PeriodCertificate& proved = period.certificate();
  std::vector<std::string> rays(proved.rays.size());
  std::ranges::transform(proved.rays, rays.begin(), pair_text);
  output.print("proved: the {} repeat along the rays {}\n", what_repeats(proved.mode),
                 fmt::join(rays, ", "));
  for (std::size_t i = 0; i < proved.borders.size(); ++i) {
    const auto [entry, exit] = proved.sector(i);
    output.print("  along {} and {} where {} and {}\n", rays[i], rays[i + 1], border_text(entry),
                   border_text(exit));
  }
  output.print("  and each strip between sectors, or beside an axis, along its own ray\n");
  output.print("this holds where {} >= {}; the {} positions below were checked\n",
                 form_text(proved.weights), period.levels(), period.positions());
}

Status print_period(const Output& output, const PeriodRuling& ruling) {
  if (!ruling.period) return print_ruling(output, "", ruling);
  const PeriodCertificate& proved = ruling.period->certificate();
  if (proved.game.dimension() == 2) {
    print_sectors(output, *ruling.period);
  } else {
    output.print("proved: the {} have period {} from heap {}\n", what_repeats(proved.mode),
                   proved.period, proved.preperiod);
    output.print("both are the least; the {} heaps from 0 were checked\n",
                   ruling.period->positions());
  }
  return Status::done;
}

JsonObject period_json(const Output& output, const Game& game, PeriodMode mode,
                       const PeriodRuling& ruling) {
  using Numbers = std::vector<std::int64_t>;
  JsonObject object;
  object.add("verdict", verdict_name(ruling)).add("mode", mode_name(mode));
  if (!ruling.period) {
    const auto keys = game.dimension() == 1 ? std::vector{"period", "preperiod"}
                                            : std::vector{"rays", "sectors", "weights", "levels"};
    for (const char* key : keys) object.add(key, Json());
    return object.add("positions", Json()).add("reason", output.reason(ruling.obstacle()));
  }
  const PeriodCertificate& proved = ruling.period->certificate();
  if (game.dimension() == 1) {
    object.add("period", proved.period).add("preperiod", proved.preperiod);
  } else {
    std::vector<Numbers> rays;
    rays.reserve(proved.rays.size());
    for (const auto [x, y] : proved.rays) rays.push_back({x, y});
    std::vector<std::vector<Numbers>> sectors(proved.borders.size());
    for (std::size_t i = 0; i < sectors.size(); ++i) {
      for (const auto& [normal, bound] : proved.sector(i))
        sectors[i].push_back({normal.x, normal.y, bound});
    }
    object.add("rays", rays).add("sectors", sectors);
    object.add("weights", Numbers{proved.weights.x, proved.weights.y});
    object.add("levels", ruling.period->levels());
  }
  return object.add("positions", ruling.period->positions());
}

}  // namespace

Status report_period(const Output& output, const Game& game, PeriodMode mode,
                       const PeriodRuling& ruling) {
  if (!output.wants_json) return print_period(output, ruling);
  output.write(period_json(output, game, mode, ruling).text());
  return status_of(ruling);
}

Status report_check(const Output& output, const PeriodCertificate& certificate,
                      const PeriodRuling& ruling) {
  const Game& game = certificate.game;
  if (output.wants_json) {
    output.write(
        period_json(output, game, certificate.mode, ruling).add("tuples", game.tuples()).text());
    return status_of(ruling);
  }
  // A claim in the file's game is no part of what was checked.
  output.print("# {}\n{}", size_text(game), write_game(Game(game.coordinates(), game.tuples())));
  return print_period(output, ruling);
}

}  // namespace vecgame
