#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "interface/report/verdicts/verdicts.hpp"
#include "runtime/game/notation.hpp"
#include "runtime/proof/checker/periods/period_certificate.hpp"

namespace vecgame {
namespace {

const char* what_repeats(PeriodMode mode) {
  return std::array{"outcomes", "misère outcomes", "nim-values"}.at(static_cast<std::size_t>(mode));
}

// Such as "5y - 4x >= 3", with a positive term first.
std::string border_text(const Border& border) {
  const auto [x_factor, y_factor, bound] = border;
  const auto term = [](std::int64_t factor, char name) {
    return std::abs(factor) == 1 ? std::string(1, name)
                                 : fmt::format("{}{}", std::abs(factor), name);
  };
  const std::string x = term(x_factor, 'x');
  const std::string y = term(y_factor, 'y');
  if (x_factor == 0 || y_factor == 0) return fmt::format("{} >= {}", x_factor == 0 ? y : x, bound);
  if (x_factor < 0) return fmt::format("{} - {} >= {}", y, x, bound);
  return fmt::format("{} {} {} >= {}", x, y_factor < 0 ? '-' : '+', y, bound);
}

void print_sectors(const Output& output, PeriodMode mode, const Period& period) {
  std::vector<std::string> rays(period.rays.size());
  std::ranges::transform(period.rays, rays.begin(), tuple_text);
  output.print("proved: the {} repeat along the rays {}\n", what_repeats(mode),
               fmt::join(rays, ", "));
  for (std::size_t i = 0; i < period.sectors.size(); ++i) {
    const auto [entry, exit] = period.sectors[i];
    output.print("  along {} and {} where {} and {}\n", rays[i], rays[i + 1], border_text(entry),
                 border_text(exit));
  }
  output.print("  and each strip between sectors, or beside an axis, along its own ray\n");
  output.print("this is so where {}, and the other {} positions were solved one by one\n",
               border_text({period.weights[0], period.weights[1], period.levels}),
               period.positions);
}

// A line ends before the loosest operator that leaves it reasonably full.
void print_claim(const Output& output, PeriodMode mode, std::string_view claim) {
  if (claim.empty())
    return output.print(
        "no claim is given: it would be too long, or a heap has a name that claims cannot use\n");
  output.print("as a claim, {}\n", mode == PeriodMode::values
                                       ? "the nim-value is"
                                       : "the player to move wins exactly if");
  constexpr std::size_t width = 78;
  while (!claim.empty()) {
    std::size_t end = claim.size();
    if (end > width) {
      for (const std::string_view word : {") + ", ") or ", " or ", " and ", " "}) {
        end = claim.substr(0, width + word.size() - 1).rfind(word);
        if (end != std::string_view::npos && end > width / 4) break;
      }
      end = std::min(claim.find(' ', end == std::string_view::npos ? 0 : end), claim.size());
    }
    output.print("  {}\n", claim.substr(0, end));
    claim.remove_prefix(std::min(end + 1, claim.size()));
  }
}

JsonObject period_json(const Output& output, const Game& game, PeriodMode mode,
                       const Period& period) {
  const bool is_proved = period.verdict == Proof::Verdict::proved;
  JsonObject object;
  object.add("verdict", verdict_name(period.verdict)).add("mode", mode_name(mode));
  const auto add = [&](const char* key, const Json& value) {
    object.add(key, is_proved ? value : Json());
  };
  if (game.dimension() == 1) {
    add("period", period.period);
    add("preperiod", period.preperiod);
  } else {
    std::vector<std::vector<Tuple>> sectors(period.sectors.size());
    for (std::size_t i = 0; i < sectors.size(); ++i) {
      for (const auto& [x, y, bound] : period.sectors[i]) sectors[i].push_back({x, y, bound});
    }
    add("rays", period.rays);
    add("sectors", sectors);
    add("weights", period.weights);
    add("levels", period.levels);
  }
  add("positions", period.positions);
  add("claim", period.claim.empty() ? Json() : Json(period.claim));
  if (!is_proved) object.add("reason", output.reason(period.obstacle()));
  return object;
}

}  // namespace

Status report_period(const Output& output, const Game& game, PeriodMode mode, const Period& period,
                     const JsonObject& more) {
  if (output.wants_json) {
    output.write(period_json(output, game, mode, period).add(more).text());
  } else if (period.verdict != Proof::Verdict::proved) {
    output.print("{}: {}\n", verdict_name(period.verdict), output.reason(period.obstacle()));
  } else if (game.dimension() == 2) {
    print_sectors(output, mode, period);
  } else {
    output.print("proved: the {} have period {} from heap {}\n", what_repeats(mode), period.period,
                 period.preperiod);
    output.print("no shorter period or earlier start works; heaps 0 to {} were solved\n",
                 period.positions - 1);
  }
  if (!output.wants_json && period.verdict == Proof::Verdict::proved)
    print_claim(output, mode, period.claim);
  return status_of(period.verdict);
}

}  // namespace vecgame
