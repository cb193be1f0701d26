// A theorem about a game, from a program's own lemmas to the ruling.
#pragma once

#include <functional>
#include <optional>

#include "interface/api/loaded_game.hpp"
#include "runtime/proof/checker/verdict.hpp"

namespace vecgame {

// `keep` sees the ruling before it is reported; after a false lemma, that is an undecided one. A
// failure's play is in the terms of `program`, unless that is null.
Status prove_and_report(const Output& output, const LoadedGame& loaded,
                          const Theorem& theorem, std::optional<int> base, const Program* program,
                          const Budget& budget, const std::function<void(const Ruling&)>& keep);

}  // namespace vecgame
