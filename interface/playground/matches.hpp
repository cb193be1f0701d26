// The requests of the games that a person plays: tuples and coins.
#pragma once

#include "interface/playground/exchange.hpp"

namespace vecgame::playground {

Status ask_play(Exchange& exchange);

Status ask_coin_games(Exchange& exchange);
Status ask_coin_play(Exchange& exchange);
Status ask_coin_check(Exchange& exchange);

}  // namespace vecgame::playground
