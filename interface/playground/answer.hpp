// The library's side of the playground. page/protocol.ts has the requests and the replies.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace vecgame::playground {

using Progress = std::function<void(std::uint64_t done, std::uint64_t total)>;

// Both texts are JSON. Bad input and spent limits are replies too, so nothing is thrown.
std::string answer(const std::string& request, const Progress& progress);

}  // namespace vecgame::playground
