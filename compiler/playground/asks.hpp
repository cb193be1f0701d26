// One function for each kind of request.
#pragma once

#include "compiler/playground/exchange.hpp"

namespace vecgame::playground {

// documents.cpp
Standing ask_describe(Exchange& exchange);
Standing ask_tuples(Exchange& exchange);
Standing ask_graph(Exchange& exchange);
Standing ask_solution(Exchange& exchange);

// outcomes.cpp
Standing ask_strip(Exchange& exchange);
Standing ask_solve(Exchange& exchange);
Standing ask_grundy(Exchange& exchange);
Standing ask_period(Exchange& exchange);
Standing ask_plane(Exchange& exchange);

// verdicts.cpp
Standing ask_verify(Exchange& exchange);
Standing ask_prove(Exchange& exchange);
Standing ask_explain(Exchange& exchange);
Standing ask_repair(Exchange& exchange);

// tuple_match.cpp
Standing ask_play(Exchange& exchange);

// coins.cpp
Standing ask_coin_games(Exchange& exchange);
Standing ask_coin_play(Exchange& exchange);
Standing ask_coin_check(Exchange& exchange);

}  // namespace vecgame::playground
