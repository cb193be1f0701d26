#include "runtime/proof/finder/loops/assembly.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/engines/plan/potential.hpp"
#include "runtime/proof/checker/checker.hpp"
#include "runtime/proof/finder/loops/levels.hpp"

namespace vecgame::loops {
namespace {

// Lemmas that share their counters must all read them all, and cannot use the checker's short cut
// for cheats. Past these sizes that would make the check slow.
constexpr std::size_t most_shared_letters = 400'000;
constexpr std::size_t most_shared_citation_letters = 1'000'000;

constexpr double work_per_refuted_move = 800;

// The lemmas about what is settled at once: the dead controls, the positions after a cheat, and
// those with a Win. They need no automata, and cite only each other.
class Refutations {
 public:
  Refutations(const Certificate& frame, HonestGame& honest, const Budget& budget)
      : frame_(frame), honest_(honest), budget_(budget), memory_(budget) {}

  std::vector<Lemma> lemmas;
  std::vector<Citation> citations;

  // What a lost lemma at this control cites of these lemmas. The citations are from lemma 0.
  std::vector<Citation> against_moves_from(const Position& control) {
    budget_.charge(work_per_refuted_move * static_cast<double>(frame_.game.tuples().size()));
    budget_.check();
    std::vector<Citation> cited;
    const Control own = honest_.split(control).control;
    const std::vector<Exit>& exits = honest_.exits(own);
    for (Move move = 0; move < frame_.game.tuples().size(); ++move) {
      auto [next, change] = after_move(control, move);
      if (std::ranges::min(next) < 0) continue;
      const auto exit = std::ranges::find(exits, move, &Exit::move);
      if (honest_.is_dead(own) || exit == exits.end()) {
        const std::size_t lemma = answering(std::move(next), change, honest_.answers(own, move));
        cited.push_back({0, lemma, std::move(change)});
        continue;
      }
      for (const Win& win : wins_at(honest_, exit->target))
        cited.push_back({0, lemma_for({next, {win.move}, win.least}), change});
    }
    return cited;
  }

  // What a won lemma at this control cites for a move that ends the game, or leads to the origin.
  Citation after_win(const Position& control, std::size_t move) {
    const auto [next, change] = after_move(control, move);
    const Slot::Kind kind =
        is_over(honest_, honest_.split(next).control) ? Slot::Kind::at_least : Slot::Kind::exactly;
    return {0, lemma_for({next, {}, Counters(change.size())}, kind), change};
  }

  // Adds all that these lemmas need themselves. No move is legal at the origin.
  void close() {
    for (std::size_t number = 0; number < lemmas.size(); ++number) {
      const Lemma own = lemmas[number];
      const std::size_t first = citations.size();
      for (const std::size_t move : own.moves) citations.push_back(after_win(own.control, move));
      if (!own.is_won && !own.slots[0].is_exact())
        std::ranges::copy(against_moves_from(own.control), std::back_inserter(citations));
      for (std::size_t i = first; i < citations.size(); ++i) citations[i].from = number;
      memory_.require(bytes_ +=
                      (citations.size() - first) * 4 * (sizeof(Citation) + 8 * own.slots.size()));
    }
  }

 private:
  // The control of a lemma, its moves, and its least counters.
  using Key = std::tuple<Position, std::vector<Move>, Counters>;

  // The control after a move, and the change of the counters.
  std::pair<Position, Tuple> after_move(const Position& control, std::size_t move) const {
    Position next = after(control, frame_.game.tuples()[move]);
    Tuple change = frame_.take_counters(next);
    return {std::move(next), std::move(change)};
  }

  // One answer wins wherever it is legal. Several win wherever the cheat can have led.
  std::size_t answering(Position control, Counters least, std::vector<Move> answers) {
    if (answers.empty()) throw OutOfReach("a cheat has no answer");
    if (answers.size() == 1)
      std::ranges::transform(after_move(control, answers[0]).second, least.begin(), std::negate{});
    for (std::int64_t& value : least) value = std::max<std::int64_t>(value, 0);
    return lemma_for({std::move(control), std::move(answers), std::move(least)});
  }

  // It is a won lemma if it has moves.
  std::size_t lemma_for(const Key& key, Slot::Kind kind = Slot::Kind::at_least) {
    const auto& [control, moves, least] = key;
    const auto [entry, is_new] = numbers_.try_emplace(key, lemmas.size());
    if (!is_new) return entry->second;
    if (lemmas.size() == max_lemmas) throw OutOfReach("the proof would have too many lemmas");
    memory_.require(bytes_ += 4 * sizeof(Lemma));
    Lemma& lemma = lemmas.emplace_back(Lemma{control,
                                             !moves.empty(),
                                             0,
                                             {moves.begin(), moves.end()},
                                             constant_automaton({frame_.base, 0}, true),
                                             true});
    for (const std::int64_t value : least) lemma.slots.push_back({kind, value});
    return entry->second;
  }

  const Certificate& frame_;
  HonestGame& honest_;
  const Budget& budget_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;
  boost::unordered_flat_map<Key, std::size_t> numbers_;
};

class Assembly {
 public:
  Assembly(const Game& game, const Flowchart& flowchart, const Nodes& heads,
           const std::vector<PlaceOutcomes>& outcomes, const Budget& budget)
      : places_(flowchart.places),
        honest_(*flowchart.honest),
        heads_(heads.begin(), heads.end()),
        outcomes_(outcomes),
        budget_(budget),
        certificate_{.game = game,
                     .base = outcomes[0].map.alphabet.base,
                     .counters = honest_.counters(),
                     .weights = Tuple(honest_.counters().size()),
                     .modulus = honest_.modulus()},
        refutations_(certificate_, honest_, budget) {}

  Certificate run() && {
    for (const bool is_won : {false, true}) {
      if (outcomes_[0].map.has(is_won ? Result::won : Result::lost)) lemma_of(0, is_won);
    }
    for (std::size_t number = 0; number < lemmas_.size(); ++number) cite_from(number);
    refutations_.close();
    if (lemmas_.size() + refutations_.lemmas.size() > max_lemmas)
      throw OutOfReach("the proof would have too many lemmas");
    if (!share_weights()) give_own_weights();
    return std::move(certificate_);
  }

 private:
  std::size_t lemma_of(std::size_t place, bool is_won) {
    const auto [entry, is_new] = numbers_.try_emplace({place, is_won}, lemmas_.size());
    if (!is_new) return entry->second;
    Lemma lemma{honest_.join({places_[place].control, Counters(certificate_.counters.size())}),
                is_won,
                0,
                {},
                set_of(outcomes_[place].map, is_won ? Result::won : Result::lost, budget_)};
    lemma.is_derived = place != 0 && !heads_.contains(place);
    for (const std::int64_t value : places_[place].values)
      lemma.slots.push_back(value == unbounded ? Slot{} : Slot{Slot::Kind::exactly, value});
    lemmas_.push_back(std::move(lemma));
    homes_.push_back(place);
    return entry->second;
  }

  void cite_from(std::size_t number) {
    const Place& place = places_[homes_[number]];
    const PlaceOutcomes& outcomes = outcomes_[homes_[number]];
    const bool is_won = lemmas_[number].is_won;
    std::set<std::size_t> moves;
    for (std::size_t i = 0; i < place.arcs.size(); ++i) {
      if (!(is_won ? outcomes.leads_to_loss : outcomes.leads_to_win)[i]) continue;
      citations_.push_back({number, lemma_of(place.arcs[i].target, !is_won), place.arcs[i].change});
      moves.insert(place.arcs[i].move);
    }
    Lemma& lemma = lemmas_[number];
    if (!is_won) {
      const auto [entry, is_new] = cheats_.try_emplace(lemma.control);
      if (is_new) entry->second = refutations_.against_moves_from(lemma.control).size();
      cheat_citations_ += entry->second;
      return;
    }
    for (const Win& win : place.wins) {
      win_citations_.push_back(refutations_.after_win(lemma.control, win.move));
      win_citations_.back().from = number;
      moves.insert(win.move);
    }
    lemma.moves.assign(moves.begin(), moves.end());
  }

  // The refutations cite no other lemma, so they go below all others.
  void give_own_weights() {
    if (!find_levels(lemmas_, citations_, budget_) ||
        !find_levels(refutations_.lemmas, refutations_.citations, budget_))
      throw OutOfReach("no weighted sums of the counters show that play ends");
    for (Lemma& lemma : lemmas_) lemma.levels[0].offset += std::ssize(refutations_.lemmas);
    certificate_.lemmas = std::move(lemmas_);
    std::ranges::move(refutations_.lemmas, std::back_inserter(certificate_.lemmas));
  }

  // With the refutations numbered after the other lemmas.
  std::vector<PlaneEdge> all_citations() {
    std::vector<PlaneEdge> edges;
    const auto add = [&](std::size_t from, std::size_t to, const Tuple& change) {
      std::ranges::copy(change, edges.emplace_back(PlaneEdge{from, to, {}}).change.begin());
    };
    const std::size_t shift = lemmas_.size();
    for (const auto& [from, to, change] : refutations_.citations)
      add(shift + from, shift + to, change);
    for (const auto& [from, to, change] : win_citations_) add(from, shift + to, change);
    for (std::size_t number = 0; number < shift; ++number) {
      if (lemmas_[number].is_won) continue;
      for (const Citation& each : refutations_.against_moves_from(lemmas_[number].control))
        add(number, shift + each.to, each.change);
    }
    for (std::size_t i = citations_.size(); i-- > 0;)  // the latest first suits Bellman-Ford
      add(citations_[i].from, citations_[i].to, citations_[i].change);
    return edges;
  }

  // Tries for a certificate without slots and levels, which older readers and Lean understand.
  bool share_weights() {
    const std::size_t counters = certificate_.counters.size();
    const std::size_t count = lemmas_.size() + refutations_.lemmas.size();
    if (counters > max_counters) return false;
    const std::size_t letters = Alphabet{certificate_.base, counters}.size();
    if (count > most_shared_letters / 8 / letters ||
        cheat_citations_ + refutations_.citations.size() >
            most_shared_citation_letters / 8 / letters)
      return false;
    const std::optional<Potential> potential =
        find_potential(counters, count, all_citations(), budget_);
    if (!potential) return false;
    std::copy_n(potential->weights.begin(), counters, certificate_.weights.begin());
    for (const std::size_t number : potential->tie_order()) {
      Lemma& lemma =
          number < lemmas_.size() ? lemmas_[number] : refutations_.lemmas[number - lemmas_.size()];
      lemma.automaton =
          minimise(before_move(lemma, Tuple(counters), {}, certificate_.base, budget_), budget_);
      lemma.slots.clear();
      lemma.offset = potential->offset_of(number);
      certificate_.lemmas.push_back(std::move(lemma));
    }
    return true;
  }

  const std::vector<Place>& places_;
  HonestGame& honest_;
  std::set<std::size_t> heads_;
  const std::vector<PlaceOutcomes>& outcomes_;
  const Budget& budget_;
  Certificate certificate_;
  Refutations refutations_;
  std::vector<Lemma> lemmas_;  // of the places that the start needs
  Nodes homes_;                // by lemma: its place
  std::map<std::pair<std::size_t, bool>, std::size_t> numbers_;
  std::map<Position, std::size_t> cheats_;  // by control: how many refutations a lost lemma cites
  std::vector<Citation> citations_;         // among `lemmas_`
  std::vector<Citation> win_citations_;     // from the won ones to refutations
  std::size_t cheat_citations_ = 0;         // how many there are from the lost ones
};

}  // namespace

Certificate assemble(const Game& game, const Flowchart& flowchart, const Nodes& heads,
                     const std::vector<PlaceOutcomes>& outcomes, const Budget& budget) {
  return Assembly(game, flowchart, heads, outcomes, budget).run();
}

}  // namespace vecgame::loops
