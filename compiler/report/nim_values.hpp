#pragma once

#include <optional>

#include "compiler/report/audience.hpp"
#include "compiler/report/starts.hpp"
#include "runtime/nim/grundy.hpp"
#include "runtime/nim/periods.hpp"

namespace vecgame {

// `values` are those of `starts`, if there are any.
Standing report_nim_values(const Audience& audience, const std::optional<Starts>& starts,
                           const NimValues& values, const std::optional<Periods>& periods);

}  // namespace vecgame
