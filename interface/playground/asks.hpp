// One function for each kind of request.
#pragma once

#include "interface/playground/exchange.hpp"

namespace vecgame::playground {

// documents.cpp
Status ask_describe(Exchange& exchange);
Status ask_tuples(Exchange& exchange);
Status ask_graph(Exchange& exchange);
Status ask_solution(Exchange& exchange);

// outcomes.cpp
Status ask_strip(Exchange& exchange);
Status ask_solve(Exchange& exchange);
Status ask_grundy(Exchange& exchange);
Status ask_period(Exchange& exchange);
Status ask_plane(Exchange& exchange);

// verdicts.cpp
Status ask_verify(Exchange& exchange);
Status ask_prove(Exchange& exchange);
Status ask_explain(Exchange& exchange);
Status ask_repair(Exchange& exchange);

// tuple_match.cpp
Status ask_play(Exchange& exchange);

// coins.cpp
Status ask_coin_games(Exchange& exchange);
Status ask_coin_play(Exchange& exchange);
Status ask_coin_check(Exchange& exchange);

}  // namespace vecgame::playground
