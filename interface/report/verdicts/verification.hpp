#pragma once

#include <vecgame/requests/verify.hpp>

#include "interface/report/output/output.hpp"

namespace vecgame {

Status report_verification(const Output& output, const Game& game, const VerifyResult& result);

}  // namespace vecgame
