// All that the WebAssembly module exports.

#include <emscripten/bind.h>

#include "interface/playground/answer.hpp"

namespace {

std::string answer(const std::string& request, const emscripten::val& progress) {
  return vecgame::playground::answer(request, [&](std::uint64_t done, std::uint64_t total) {
    progress(static_cast<double>(done), static_cast<double>(total));
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(vecgame) {
  emscripten::function("answer", &answer);
}
