#include <fmt/format.h>
#include <vecgame/box.hpp>
#include <vecgame/prove.hpp>

#include "runtime/proof/checker/subject.hpp"
#include "runtime/proof/checker/verdict.hpp"
#include "runtime/proof/finder/mona.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/naive.hpp"
#include "tests/support/shell.hpp"

using namespace vecgame;
using namespace vecgame::testing;

namespace {

using Texts = std::vector<std::string>;

Game king_game() {
  return {{"a", "b"}, {{-1, 0}, {0, -1}, {-1, -1}}};
}

Theorem king_theorem() {
  return {"a % 2 == 1 or b % 2 == 1", {{0, std::nullopt}, {0, std::nullopt}}};
}

Certificate certificate_in(const Proof& proof) {
  return std::get<Certificate>(read_any_certificate(Source("proof", proof.certificate)));
}

bool mona_confirms(const Certificate& certificate) {
  const std::string output =
      Shell().run("cat > f <<'END'\n" + write_mona(certificate, Budget()) + "END\nmona -q f");
  const bool is_valid = contains(output, "Formula is valid");
  REQUIRE((is_valid || contains(output, "counter-example")));
  return is_valid;
}

Game random_falling_game(std::mt19937& random) {
  std::vector<Tuple> tuples{{-pick(random, 1, 2), pick(random, 0, 1)}, {0, -pick(random, 1, 2)}};
  if (pick(random, 0, 1) == 0) tuples.push_back({-1, -1});
  return {{"a", "b"}, tuples};
}

Theorem random_theorem(std::mt19937& random) {
  Theorem theorem{.misere = pick(random, 0, 1) == 0};
  for (int i = 0; i < 2; ++i) {
    const int first = pick(random, 0, 3);
    const int kind = pick(random, 0, 3);
    theorem.domain.push_back({first, std::nullopt});
    if (kind < 2) theorem.domain.back().last = first + kind * 4;
  }
  if (pick(random, 0, 2) == 0) theorem.filter = "(a + b) % 3 != 1";
  return theorem;
}

// The first position, with coordinates up to 7, at which the naive solver contradicts the theorem.
std::optional<Position> naive_exception(const Game& game, const Theorem& theorem) {
  const Subject subject(game, theorem);
  std::vector<Range> ranges;
  ranges.reserve(theorem.domain.size());
  for (const auto& [first, last] : theorem.domain) ranges.push_back({first, last.value_or(7)});
  for (const Position& position : Box(game, ranges).all()) {
    if (subject.filter() && !subject.filter()->is_true_at(position, Budget())) continue;
    const bool should_win = subject.claim()->is_true_at(position, Budget());
    if (naive_outcome(game, position, 3000, theorem.misere) !=
        (should_win ? Outcome::win : Outcome::loss))
      return position;
  }
  return std::nullopt;
}

}  // namespace

TEST_CASE(
    "theorems on random domains agree with the naive solver, and fail at the least position") {
  std::mt19937 random(16);
  int formulas = 0;
  int refuted = 0;
  for (int round = 0; round < 30; ++round) {
    const Game game = random_falling_game(random);
    Theorem theorem = random_theorem(random);
    const auto [across, down] = std::pair(theorem.domain[0], theorem.domain[1]);
    if (across.last == across.first && down.last == down.first) theorem.filter.clear();
    const Proof found = prove(game, theorem, {.memory = 1 << 22}, 2);
    if (found.verdict != Proof::Verdict::proved) continue;
    INFO(found.certificate);
    Certificate certificate = certificate_in(found);
    if (!found.claim.empty()) {
      ++formulas;
      REQUIRE(!naive_exception(game, certificate.theorem()));
    }
    // The checker alone must find the least exception to a claim that is only a guess.
    certificate.claim = fmt::format("(a + {}*b) % {} != {}", round % 3, 2 + round % 4, round % 2);
    const Proof proof = check(certificate, Budget());
    const std::optional<Position> exception = naive_exception(game, certificate.theorem());
    CHECK(prove(game, certificate.theorem(), {}, 2).position == proof.position);
    if (proof.verdict == Proof::Verdict::proved) {
      REQUIRE(!exception);
      continue;
    }
    REQUIRE(proof.verdict == Proof::Verdict::fails);
    const Position least{std::stoll(proof.position[0]), std::stoll(proof.position[1])};
    REQUIRE(naive_outcome(game, least, 3000, theorem.misere) == proof.found);
    REQUIRE(Claim(certificate.claim, game.coordinates()).is_true_at(least, Budget()) ==
            (proof.found == Outcome::loss));
    if (exception) REQUIRE(least <= *exception);
    ++refuted;
  }
  CHECK(formulas > 8);
  CHECK(refuted > 15);
}

TEST_CASE("theorems fail at the lexicographically least position, however large") {
  Theorem theorem = king_theorem();
  REQUIRE(prove(king_game(), theorem).verdict == Proof::Verdict::proved);
  theorem.claim += " or a == 6 and b > 2^70 or a == 8";
  CHECK(prove(king_game(), theorem).position == Texts{"6", "1180591620717411303426"});
  theorem.domain[1].last = max_entry;
  CHECK(prove(king_game(), theorem).position == Texts{"8", "0"});
  theorem.filter = "a != 8";
  CHECK(prove(king_game(), theorem).verdict == Proof::Verdict::proved);
  theorem.filter = "a == 8 and a == 9";
  CHECK_THROWS_AS(prove(king_game(), theorem), Error);
  CHECK_THROWS_AS(prove(king_game(), Theorem{"true", {{0, std::nullopt}}}), Error);
}

TEST_CASE("theorems with a damaged domain, filter or play are not proved") {
  const Theorem theorem{"a % 2 == 1", {{3, std::nullopt}, {6, 6}}, "a > 4"};
  const Certificate proof = certificate_in(prove(king_game(), theorem));
  REQUIRE(check(proof, Budget()).verdict == Proof::Verdict::proved);
  CHECK(mona_confirms(proof));
  const std::vector<std::vector<OpenRange>> domains{{{3, std::nullopt}, {5, 5}},
                                                    {{3, std::nullopt}, {5, 6}},
                                                    {{3, std::nullopt}, {6, std::nullopt}},
                                                    {{3, 4}, {6, 6}}};
  for (const auto& domain : domains) {
    Certificate damaged = proof;
    damaged.domain = domain;
    CHECK(check(damaged, Budget()).verdict != Proof::Verdict::proved);
    CHECK(!mona_confirms(damaged));
  }
  const std::vector<std::vector<OpenRange>> malformed{
      {{3, std::nullopt}}, {{-1, 9}, {6, 6}}, {{9, 8}, {6, 6}}, {{3, max_entry + 1}, {6, 6}}};
  for (const auto& domain : malformed) {
    Certificate damaged = proof;
    damaged.domain = domain;
    CHECK(check(write_certificate(damaged)).verdict == Proof::Verdict::invalid);
  }
  Certificate damaged = proof;
  damaged.misere = true;
  CHECK(check(write_certificate(damaged)).verdict == Proof::Verdict::invalid);
  CHECK(!mona_confirms(damaged));
}

TEST_CASE("theorems about one heap come from its period, in normal and misere play") {
  std::mt19937 random(118);
  for (int round = 0; round < 12; ++round) {
    const Game game({"a"}, {{-pick(random, 1, 2)}, {-pick(random, 3, 5)}, {-pick(random, 6, 9)}});
    const bool misere = round % 2 == 1;
    const Proof proof = prove(game, Theorem{.domain = {{0, std::nullopt}}, .misere = misere});
    INFO(write_game(game) << proof.claim);
    REQUIRE(check(proof.certificate).verdict == Proof::Verdict::proved);
    const Claim claim(proof.claim, game.coordinates());
    for (std::int64_t heap = 0; heap < 60; ++heap) {
      const Position position{heap};
      REQUIRE(claim.is_true_at(position, Budget()) ==
              (naive_outcome(game, position, 3000, misere) == Outcome::win));
    }
  }
}
