// One level numbers the strongly connected parts of the citations. In each part, the next level is
// a weighted sum that no citation raises and some lower. The citations that keep it are then
// treated in the same way, until none is left.
#include "runtime/proof/finder/loops/levels.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

#include <boost/pending/disjoint_sets.hpp>

#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/finder/loops/components.hpp"
#include "runtime/proof/finder/loops/linear_program.hpp"

namespace vecgame::loops {
namespace {

// The linear program has a table of this many squared.
constexpr std::size_t max_weights = 1200;
constexpr std::int64_t max_weight = std::int64_t{1} << 40;

constexpr double work_per_relaxation = 20;
constexpr double work_per_weighed_citation = 400;

// Some lemmas, and the citations among them, in which they are numbered from 0.
struct Part {
  std::vector<Lemma*> lemmas;
  std::vector<Citation> citations;
};

// Finds one level for a strongly connected part, by cutting planes: the weights are the least that
// suit the cycles met so far, and either have offsets or yield more cycles.
class LevelFinder {
 public:
  // A counter keeps its weight from one lemma to the next unless it is exact in either. With
  // `may_lower`, a move that takes from it may also lower its weight. That shows progress where a
  // loop is entered only with a large counter.
  LevelFinder(const Part& part, bool may_lower, const Budget& budget)
      : part_(part), width_(part.lemmas[0]->slots.size()), budget_(budget) {
    budget.charge(work_per_weighed_citation * static_cast<double>(part.citations.size()));
    boost::disjoint_sets_with_storage<> equal(part.lemmas.size() * width_);
    for_each_shared([&](std::size_t from, std::size_t to, std::int64_t change) {
      if (!may_lower || change >= 0) equal.union_set(from, to);
    });
    std::map<std::size_t, std::size_t> numbers;
    for (std::size_t i = 0; i < part.lemmas.size() * width_; ++i) {
      variables_.emplace_back();
      if (!part.lemmas[i / width_]->slots[i % width_].is_exact())
        variables_.back() = numbers.try_emplace(equal.find_set(i), numbers.size()).first->second;
    }
    weights_.resize(numbers.size());
  }

  // With `lowers_all` every citation must lower the level, and else at least one. Returns the
  // others, or null if there is no such level.
  std::optional<std::vector<Citation>> add_level(bool lowers_all) {
    if (weights_.size() > max_weights) return std::nullopt;
    lowers_all_ = lowers_all;
    LinearProgram program(weights_.size(), budget_);
    std::set<std::pair<std::size_t, std::size_t>> steps;
    for_each_shared([&](std::size_t from, std::size_t to, std::int64_t /*change*/) {
      steps.emplace(variables_[from].value_or(0), variables_[to].value_or(0));
    });
    for (const auto& [from, to] : steps) {
      if (from != to) program.require({{to, 1}, {from, -1}}, 0);
    }
    if (!lowers_all) program.require(rise_of_tour(), -1);
    while (program.solve() && take_weights(program)) {
      const std::set<LinearSum> cycles = raise_offsets();
      if (cycles.empty()) return finish();
      for (const LinearSum& cycle : cycles) {
        BigInt margin = 0;  // so that the cycle still falls when the weights are rounded up
        for (const auto& [variable, factor] : cycle) margin += std::max<BigInt>(factor, 0);
        program.require(cycle, lowers_all ? BigInt(-1 - margin) : BigInt(0));
      }
    }
    return std::nullopt;
  }

 private:
  // Calls visit(from, to, change) with two indices of `variables_`, for each citation and each
  // counter that is exact at neither end.
  void for_each_shared(const auto& visit) const {
    for (const auto& [from, to, change] : part_.citations) {
      for (std::size_t i = 0; i < width_; ++i) {
        if (!part_.lemmas[from]->slots[i].is_exact() && !part_.lemmas[to]->slots[i].is_exact())
          visit(from * width_ + i, to * width_ + i, change[i]);
      }
    }
  }

  // Calls visit(variable, factor) for the terms of the most that the citation raises the weighted
  // sum.
  void for_each_term(const Citation& citation, const auto& visit) const {
    const auto& [from, to, change] = citation;
    for (std::size_t i = 0; i < width_; ++i) {
      const std::int64_t least =
          least_before(part_.lemmas[from]->slots[i], change[i], part_.lemmas[to]->slots[i]);
      if (const auto before = variables_[from * width_ + i]) visit(*before, -least);
      if (const auto after = variables_[to * width_ + i]) visit(*after, least + change[i]);
    }
  }

  void add_rise(LinearSum& sum, const Citation& citation, std::size_t times) const {
    for_each_term(citation, [&](std::size_t variable, std::int64_t factor) {
      if (factor != 0) sum[variable] += BigInt(factor) * times;
    });
  }

  // The rise along a closed walk that has every citation. It goes from lemma 0 to each citation and
  // back, by two trees of shortest paths. If no citation rises, it falls exactly if one does.
  LinearSum rise_of_tour() const {
    const std::vector<Citation>& citations = part_.citations;
    Nodes uses(citations.size(), 1);
    for (const auto& [near, far] :
         {std::pair(&Citation::from, &Citation::to), std::pair(&Citation::to, &Citation::from)}) {
      std::vector<Nodes> leaving(part_.lemmas.size());
      for (std::size_t i = 0; i < citations.size(); ++i) leaving[citations[i].*near].push_back(i);
      Nodes order{0};
      Nodes branch(leaving.size(), citations.size());  // by lemma: the citation that reaches it
      for (std::size_t next = 0; next < order.size(); ++next) {
        for (const std::size_t i : leaving[order[next]]) {
          const std::size_t lemma = citations[i].*far;
          if (lemma == 0 || branch[lemma] != citations.size()) continue;
          branch[lemma] = i;
          order.push_back(lemma);
        }
      }
      Nodes visits(leaving.size());
      for (; order.size() > 1; order.pop_back()) {
        const std::size_t lemma = order.back();
        visits[lemma] += leaving[lemma].size();
        uses[branch[lemma]] += visits[lemma];
        visits[citations[branch[lemma]].*near] += visits[lemma];
      }
    }
    LinearSum sum;
    for (std::size_t i = 0; i < citations.size(); ++i) add_rise(sum, citations[i], uses[i]);
    return sum;
  }

  // If all must fall, each citation counts as rising by 1 more. The weights are then scaled so that
  // a cycle that falls at all makes up for that.
  bool take_weights(const LinearProgram& program) {
    const BigInt& denominator = program.denominator();
    for (std::size_t i = 0; i < weights_.size(); ++i) {
      BigInt weight = program.numerator(i);
      if (lowers_all_) weight = (weight + denominator - 1) / denominator * part_.lemmas.size();
      if (weight > max_weight) return false;
      weights_[i] = static_cast<std::int64_t>(weight);
    }
    rises_.clear();
    for (const Citation& citation : part_.citations) {
      WideInteger& rise = rises_.emplace_back(lowers_all_ ? 1 : 0);
      for_each_term(citation, [&](std::size_t variable, std::int64_t factor) {
        rise += WideInteger(weights_[variable]) * factor;
      });
    }
    return true;
  }

  // Bellman-Ford. Either finds the offsets, or returns the rises of some cycles that rule them out.
  std::set<LinearSum> raise_offsets() {
    offsets_.assign(part_.lemmas.size(), 0);
    std::vector<const Citation*> raised_by(offsets_.size());
    std::set<LinearSum> cycles;
    for (bool has_raised = true; cycles.empty() && std::exchange(has_raised, false);) {
      budget_.charge(work_per_relaxation * static_cast<double>(rises_.size()));
      budget_.check();
      for (std::size_t i = 0; i < rises_.size(); ++i) {
        const Citation& citation = part_.citations[i];
        if (offsets_[citation.from] >= offsets_[citation.to] + rises_[i]) continue;
        offsets_[citation.from] = offsets_[citation.to] + rises_[i];
        raised_by[citation.from] = &citation;
        has_raised = true;
      }
      cycles = cycles_of(raised_by);
    }
    return cycles;
  }

  std::set<LinearSum> cycles_of(const std::vector<const Citation*>& next) const {
    std::set<LinearSum> cycles;
    Nodes walker(next.size(), next.size());
    for (std::size_t start = 0; start < next.size(); ++start) {
      std::size_t lemma = start;
      for (; next[lemma] != nullptr && walker[lemma] == next.size(); lemma = next[lemma]->to)
        walker[lemma] = start;
      if (walker[lemma] != start) continue;
      LinearSum sum;
      add_rise(sum, *next[lemma], 1);
      for (std::size_t other = next[lemma]->to; other != lemma; other = next[other]->to)
        add_rise(sum, *next[other], 1);
      cycles.insert(std::move(sum));
    }
    return cycles;
  }

  std::optional<std::vector<Citation>> finish() const {
    if (std::ranges::max(offsets_) > max_entry) return std::nullopt;
    for (std::size_t lemma = 0; lemma < offsets_.size(); ++lemma) {
      Level level{Tuple(width_), static_cast<std::int64_t>(offsets_[lemma])};
      for (std::size_t i = 0; i < width_; ++i) {
        if (const auto variable = variables_[lemma * width_ + i])
          level.weights[i] = weights_[*variable];
      }
      part_.lemmas[lemma]->levels.push_back(std::move(level));
    }
    std::vector<Citation> kept;
    for (std::size_t i = 0; !lowers_all_ && i < rises_.size(); ++i) {
      const Citation& citation = part_.citations[i];
      if (offsets_[citation.from] == offsets_[citation.to] + rises_[i]) kept.push_back(citation);
    }
    return kept;
  }

  const Part& part_;
  std::size_t width_;  // the number of counters
  const Budget& budget_;
  bool lowers_all_ = false;
  std::vector<std::optional<std::size_t>>
      variables_;                      // by lemma, then counter; an exact one has none
  std::vector<std::int64_t> weights_;  // by variable
  std::vector<WideInteger> rises_;     // by citation
  std::vector<WideInteger> offsets_;   // by lemma
};

// Adds the level that numbers the strongly connected parts, and returns those that have citations.
// A lemma's citations tend to come after those of the lemmas that it cites, which Bellman-Ford
// likes.
std::vector<Part> split_part(Part whole) {
  std::vector<Nodes> next(whole.lemmas.size());
  for (const Citation& citation : whole.citations) next[citation.from].push_back(citation.to);
  std::vector<Part> parts;
  std::vector<std::pair<std::size_t, std::size_t>> homes(next.size());  // a part, and a place in it
  for (const Nodes& component : components(next)) {
    Part part;
    for (const std::size_t number : component) {
      Lemma* lemma = whole.lemmas[number];
      lemma->levels.push_back({Tuple(lemma->slots.size()), std::ssize(parts)});
      homes[number] = {parts.size(), part.lemmas.size()};
      part.lemmas.push_back(lemma);
    }
    parts.push_back(std::move(part));
  }
  for (auto& [from, to, change] : whole.citations) {
    if (homes[from].first == homes[to].first)
      parts[homes[from].first].citations.push_back(
          {homes[from].second, homes[to].second, std::move(change)});
  }
  std::erase_if(parts, [](const Part& part) { return part.citations.empty(); });
  for (Part& part : parts) std::ranges::stable_sort(part.citations, {}, &Citation::from);
  return parts;
}

std::optional<std::vector<Citation>> add_any_level(const Part& part, const Budget& budget) {
  for (const bool may_lower : {false, true}) {
    LevelFinder finder(part, may_lower, budget);
    for (const bool lowers_all : {true, false}) {
      if (auto kept = finder.add_level(lowers_all)) return kept;
    }
  }
  return std::nullopt;
}

}  // namespace

bool find_levels(std::vector<Lemma>& lemmas, const std::vector<Citation>& citations,
                 const Budget& budget) {
  Part whole{{}, citations};
  for (Lemma& lemma : lemmas) whole.lemmas.push_back(&lemma);
  for (std::vector<Part> pending = split_part(std::move(whole)); !pending.empty();) {
    Part part = std::move(pending.back());
    pending.pop_back();
    std::optional<std::vector<Citation>> kept = add_any_level(part, budget);
    if (!kept) return false;
    if (kept->empty()) continue;
    std::ranges::move(split_part({std::move(part.lemmas), std::move(*kept)}),
                      std::back_inserter(pending));
  }
  return true;
}

}  // namespace vecgame::loops
