// The baseline: the solver that a careful programmer would write in an hour. It memoises in a
// std::unordered_map, and tries first the moves that leave fewest replies. Play must always end.
//
//   plain_solver FILE FIRST LAST    prints W or L for each input
#include <algorithm>
#include <fstream>
#include <iostream>
#include <numeric>
#include <sstream>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace {

using Position = std::u32string;  // for its ready-made hash

struct Move {
  std::vector<int> entries;
  std::vector<std::size_t> lowered;

  bool is_legal_at(const Position& position) const {
    return std::ranges::all_of(
        lowered, [&](std::size_t i) { return static_cast<int>(position[i]) + entries[i] >= 0; });
  }
};

struct Solver {
  std::vector<Move> moves;
  std::unordered_map<Position, bool> memo;

  bool wins(const Position& position) {
    if (const auto found = memo.find(position); found != memo.end()) return found->second;
    std::vector<std::tuple<long, long, Position>> children;
    for (const Move& move : moves) {
      if (!move.is_legal_at(position)) continue;
      Position child = position;
      for (std::size_t i = 0; i < child.size(); ++i) child[i] += move.entries[i];
      if (const auto found = memo.find(child); found != memo.end()) {
        if (!found->second) return memo[position] = true;
        continue;
      }
      const long replies =
          std::ranges::count_if(moves, [&](const Move& reply) { return reply.is_legal_at(child); });
      children.emplace_back(replies, std::accumulate(child.begin(), child.end(), 0L), child);
    }
    std::ranges::sort(children);
    const bool result =
        std::ranges::any_of(children, [&](const auto& child) { return !wins(std::get<2>(child)); });
    return memo[position] = result;
  }
};

}  // namespace

int main(int count, char** words) {
  if (count < 4) return 2;
  Solver solver;
  std::ifstream file(words[1]);
  for (std::string line; std::getline(file, line);) {
    Move move;
    std::istringstream numbers(line);
    for (int entry = 0; numbers >> entry; move.entries.push_back(entry)) {
      if (entry < 0) move.lowered.push_back(move.entries.size());
    }
    if (!move.entries.empty()) solver.moves.push_back(move);
  }
  Position start(solver.moves.at(0).entries.size(), 0);
  for (start[0] = std::stoi(words[2]); start[0] <= std::stoul(words[3]); ++start[0]) {
    std::cout << (solver.wins(start) ? 'W' : 'L');
  }
  std::cout << '\n';
}
