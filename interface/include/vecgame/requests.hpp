// Everything that the command can do. Each subcommand is a function from a request to a result.
#pragma once

#include <vecgame/coins.hpp>
#include <vecgame/fractran.hpp>
#include <vecgame/requests/explain.hpp>
#include <vecgame/requests/graph.hpp>
#include <vecgame/requests/improve.hpp>
#include <vecgame/requests/load.hpp>
#include <vecgame/requests/plot.hpp>
#include <vecgame/requests/prove.hpp>
#include <vecgame/requests/solve.hpp>
#include <vecgame/requests/verify.hpp>
#include <vecgame/synthesize.hpp>
