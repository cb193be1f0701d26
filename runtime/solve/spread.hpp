// Shares the positions of a stream among threads.
#pragma once

#include <cstdint>
#include <functional>

#include "runtime/solve/stream.hpp"

namespace vecgame {

// Decides positions on one thread.
using Worker = std::function<Outcome(const Position&)>;

// Goes on to index `end`, but stops before the first position that a worker leaves undecided: with
// all of the memory it might not be, and the answer must not depend on the number of threads.
// `hire` is called on each thread, with its share of the budget.
void spread(Stream& stream, std::uint64_t end, Engine engine, unsigned threads,
            const Budget& budget, const std::function<Worker(const Budget&)>& hire);

}  // namespace vecgame
