#pragma once

namespace vecgame {

// What a sweep of heaps finds for each position.
enum class HeapGoal { outcomes, misere_outcomes, values };

}  // namespace vecgame
