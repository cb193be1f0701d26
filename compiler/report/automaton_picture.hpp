#pragma once

#include <string>

#include "runtime/checker/certificate.hpp"

namespace vecgame {

// The smallest automaton of the winning inputs, as DOT.
std::string draw_winning_inputs(const Certificate& certificate, const Budget& budget);

}  // namespace vecgame
