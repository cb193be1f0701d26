#include "runtime/solve/prove.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "runtime/proof/finder/theorem_finder.hpp"

namespace vecgame {
namespace {

// Most false claims fail early, and without a proof a few more positions are worth a look.
constexpr std::int64_t starts_before_proving = 32;
constexpr std::int64_t starts_without_proof = 256;
constexpr std::uint64_t positions_per_start = 200'000;

Range first_values(OpenRange range, std::int64_t count) {
  return {range.first, std::min(range.first + count - 1, range.last.value_or(max_entry))};
}

// Up to `count` positions, with which the domain begins in lexicographic order.
std::vector<Range> beginning_of(const Subject& subject, std::int64_t count) {
  std::vector<Range> box(subject.ranges().size());
  for (std::size_t i = box.size(); i-- > 0;) {
    box[i] = first_values(subject.ranges()[i], count);
    count = box[i].last == subject.ranges()[i].last ? count / (box[i].last - box[i].first + 1) : 1;
  }
  return box;
}

// About `count` positions, with as many values on each axis.
std::vector<Range> corner_of(const Subject& subject, std::int64_t count) {
  const auto side =
      static_cast<std::int64_t>(std::pow(count, 1.0 / static_cast<double>(subject.axes().size())));
  std::vector<Range> box;
  for (const OpenRange& range : subject.ranges()) box.push_back(first_values(range, side));
  return box;
}

class Trial {
 public:
  Trial(const Game& game, const Theorem& theorem, std::optional<int> base, const Budget& budget)
      : game_(game),
        theorem_(theorem),
        subject_(game, theorem),
        budget_(budget),
        bases_(base ? std::vector{*base} : suggested_bases(game, subject_)) {}

  Ruling run() const {
    if (auto failure = first_failure(beginning_of(subject_, starts_before_proving)))
      return *failure;
    Ruling ruling = find_and_check();
    if (ruling.verdict != Proof::Verdict::undecided) return ruling;
    if (auto failure = first_failure(beginning_of(subject_, starts_without_proof))) return *failure;
    if (subject_.axes().size() == 1) return ruling;
    if (const auto failure = first_failure(corner_of(subject_, starts_without_proof))) {
      ruling.reason =
          fmt::format("the claim is false at {}, but its least counterexample is unknown: {}",
                      failure->counterexample, ruling.reason);
    }
    return ruling;
  }

 private:
  std::optional<Ruling> first_failure(std::vector<Range> box) const {
    if (!subject_.claim()) return std::nullopt;
    Statement statement = Statement::of(*subject_.claim());
    statement.filter = subject_.filter();
    const Question question{game_, Box(game_, std::move(box)),
                            budget_.with_at_most_positions(positions_per_start), Engine::search,
                            theorem_.misere};
    const Judgement result = verify(question, statement);
    if (result.verdict != Verification::Verdict::fails) return std::nullopt;
    return refutation(result, theorem_);
  }

  void refuse_empty_filter() const {
    for (const int base : bases_) {
      try {
        if (is_empty(subject_.asked(base, budget_), budget_)) throw EmptyFilter();
        return;
      } catch (const OutOfReach&) {
        budget_.check();  // another base may express it
      }
    }
  }

  // The checker rules on a formula as on any claim. Without one, the lemmas still stand.
  std::string claim_for(const Certificate& certificate) const try {
    std::string claim = find_claim(certificate, subject_, budget_).value_or("");
    Certificate claimed = certificate;
    claimed.claim = claim;
    return check(claimed, budget_).verdict == Proof::Verdict::proved ? claim : "";
  } catch (const OutOfReach&) {
    return "";
  } catch (const Error&) {
    return "";  // a coordinate's name need not be one that an expression can spell
  }

  Ruling find_and_check() const try {
    if (subject_.filter()) refuse_empty_filter();
    auto [certificate, obstacle] = find_lemmas(game_, subject_, bases_, theorem_.misere, budget_);
    if (!certificate) return undecided(obstacle);
    certificate->domain = theorem_.domain;
    certificate->filter = theorem_.filter;
    certificate->claim = subject_.claim() ? theorem_.claim : claim_for(*certificate);
    Ruling ruling = check(*certificate, budget_);
    if (ruling.verdict == Proof::Verdict::invalid) return undecided({.text = ruling.reason});
    if (ruling.verdict != Proof::Verdict::undecided)
      ruling.certificate = write_certificate(*certificate);
    return ruling;
  } catch (const OutOfReach& reach) {
    return undecided(reach.obstacle());
  }

  const Game& game_;
  const Theorem& theorem_;
  Subject subject_;
  const Budget& budget_;
  std::vector<int> bases_;
};

}  // namespace

Ruling refutation(const Verification& failure, const Theorem& theorem) {
  std::vector<std::string> position;
  position.reserve(failure.position.size());
  for (const std::int64_t value : failure.position) position.push_back(std::to_string(value));
  return failure_at(theorem, std::move(position), failure.found);
}

Ruling prove(const Game& game, const Theorem& theorem, std::optional<int> base,
             const Budget& budget) {
  if (base && (*base < 2 || *base > max_base))
    throw Error("the base must be from 2 to " + std::to_string(max_base));
  return Trial(game, theorem, base, budget).run();
}

Ruling prove(const Game& game, const Claim& claim, int base, const Budget& budget) {
  return prove(game, Theorem{claim.text()}, base, budget);
}

Proof prove(const Game& game, std::string_view claim, const ProveOptions& options) {
  return prove(game, Claim::about_inputs(claim, game.coordinates()), options.base,
               Budget(options.limits));
}

Proof prove(const Game& game, const Theorem& theorem, const Limits& limits,
            std::optional<int> base) {
  return prove(game, theorem, base, Budget(limits));
}

}  // namespace vecgame
