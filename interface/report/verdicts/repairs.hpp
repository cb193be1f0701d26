#pragma once

#include <vecgame/requests/improve.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

Status report_repairs(const Output& output, const RepairResult& result);

}  // namespace vecgame
