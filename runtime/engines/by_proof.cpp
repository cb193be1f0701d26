#include "runtime/engines/by_proof.hpp"

#include <algorithm>

#include "runtime/engines/proved_outcomes.hpp"

namespace vecgame {
namespace {

// A plan is drawn from small positions, so a coordinate that is fixed above this is set free.
constexpr std::int64_t most_fixed = 4096;

Domain domain_around(const Game& game, const Box& box) {
  Domain domain = every_input(game);
  if (box.is_inputs()) return domain;
  for (std::size_t i = 0; i < domain.size(); ++i) {
    const Range range = box.ranges()[i];
    const bool is_free = i == 0 || range.first < range.last || range.last > most_fixed;
    domain[i] = is_free ? Range{0, max_entry} : range;
  }
  return domain;
}

Obstacle no_proof(const Obstacle& cause) {
  const bool is_limit = cause.limit != Limit::none && cause.limit != Limit::base;
  return is_limit ? cause : obstacle_of(Limit::proof, cause.text);
}

}  // namespace

Stall ProofSolver::advance(OutcomeStream& stream, std::uint64_t end) {
  const Question& question = question_;
  if (!finding_) {
    finding_ = find_certificate(question.game, domain_around(question.game, question.box),
                                question.bases, question.misere, question.budget);
  }
  if (!finding_->certificate) return {no_proof(finding_->obstacle), true};
  while (stream.is_before(end)) {
    question.budget.check();
    stream.put_proved(*finding_->certificate);
    if (!stream.is_before(end)) break;
    const Position& position = stream.position();
    const std::string letters =
        proved_outcomes(*finding_->certificate, {position.begin(), position.end()},
                        question.box.axis(), stream.block_length(end));
    if (letters.empty()) return {obstacle_of(Limit::proof)};
    stream.put(Engine::proof, letters);
  }
  return {};
}

Course decide_huge_inputs(const Question& question, Natural first, std::uint64_t count,
                          OutcomeSink& sink) {
  constexpr std::uint64_t block_length = 1 << 16;
  const Game& game = question.game;
  const auto [certificate, obstacle] =
      find_certificate(game, every_input(game), question.bases, question.misere, question.budget);
  if (!certificate)
    return {
        Engine::proof,
        {no_proof(obstacle).limit, "an input beyond 10^18 needs a proof, and " + obstacle.text}};
  std::vector<Natural> position(game.dimension());
  position[0] = std::move(first);
  while (count > 0) {
    if (const Limit limit = question.budget.expired(); limit != Limit::none)
      return {Engine::proof, obstacle_of(limit)};
    const std::string letters = proved_outcomes(
        *certificate, position, 0, static_cast<std::size_t>(std::min(count, block_length)));
    if (letters.empty()) return {Engine::proof, obstacle_of(Limit::proof)};
    if (!sink.take({letters, Engine::proof})) break;
    position[0] += letters.size();
    count -= letters.size();
  }
  return {Engine::proof};
}

}  // namespace vecgame
