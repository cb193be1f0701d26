#include "runtime/proof/finder/loops/derivation.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

#include "runtime/proof/finder/loops/learner.hpp"
#include "runtime/proof/finder/loops/sampler.hpp"

namespace vecgame::loops {
namespace {

// About so many of the least points of a head are sampled before anything is derived.
constexpr std::size_t first_samples = 200;

constexpr double work_per_scheduled_place = 300;
constexpr double work_per_compared_sample = 150;

// The arcs among some of the places, which ascend and are numbered from 0 in that order.
std::vector<Nodes> arcs_among(const std::vector<Place>& places, const Nodes& part) {
  std::vector<Nodes> next(part.size());
  for (std::size_t i = 0; i < part.size(); ++i) {
    for (const Arc& arc : places[part[i]].arcs) {
      const auto target = std::ranges::lower_bound(part, arc.target);
      if (target != part.end() && *target == arc.target) next[i].push_back(target - part.begin());
    }
  }
  return next;
}

// The step for a strongly connected part, if that is one cycle on which at most one player has a
// choice. A cycle with a choice must lower some counter.
std::optional<Schedule::Step> loop_step(const std::vector<Place>& places, const Nodes& part,
                                        const std::vector<Nodes>& next) {
  if (std::ranges::any_of(next, [](const Nodes& targets) { return targets.size() != 1; }))
    return std::nullopt;
  const auto arc_from = [&](std::size_t at) -> const Arc& {
    return *std::ranges::find_if(places[at].arcs, [&](const Arc& arc) {
      return std::ranges::binary_search(part, arc.target);
    });
  };
  const auto has_choice = [&](std::size_t at) { return !places[at].forced; };
  const auto chooser = std::ranges::find_if(part, has_choice);
  const bool is_choice = chooser != part.end();
  const std::size_t first = is_choice ? *chooser : part[0];
  Loop loop = loop_from(first, arc_from);
  for (std::size_t i = 0; i < loop.places.size(); ++i) {
    const std::size_t at = loop.places[i];
    if (!std::ranges::equal(arc_from(at).box, places[at].values, {}, &Range::last) ||
        (i % 2 == 1 && has_choice(at)))
      return std::nullopt;
  }
  if (is_choice && std::ranges::min(loop.change) >= 0) return std::nullopt;
  return Schedule::Step{first, std::move(loop), is_choice};
}

OutcomeMap for_opponent(OutcomeMap map) {
  std::ranges::transform(map.results, map.results.begin(), opposite);
  return map;
}

Result better(Result one, Result other) {
  return std::max(one, other);
}

Result unless_open(Result one, Result other) {
  return one != Result::open ? one : other;
}

class Deriver {
 public:
  Deriver(const std::vector<Place>& places, int base, const Budget& budget)
      : places_(places),
        base_(base),
        budget_(budget),
        memory_(budget),
        outcomes_(places.size()),
        is_new_(places.size()) {}

  Alphabet alphabet(std::size_t place) const { return {base_, places_[place].tracks.size()}; }
  std::vector<PlaceOutcomes> outcomes() && { return std::move(outcomes_); }

  void set(std::size_t place, OutcomeMap map) {
    OutcomeMap& kept = outcomes_[place].map;
    is_new_[place] = is_new_[place] || kept.next != map.next || kept.results != map.results;
    bytes_ = bytes_ + map.next.size() * sizeof(AutomatonState) -
             kept.next.size() * sizeof(AutomatonState);
    memory_.require(bytes_);
    kept = std::move(map);
  }

  // Derives all that depends on what was set since the last call. Returns a point for each head
  // whose map does not follow.
  std::map<std::size_t, Learner::Point> run(const Schedule& schedule) {
    for (const auto& [place, loop, is_choice] : schedule.steps) {
      if (loop) {
        if (std::ranges::any_of(loop->places, [&](auto each) { return is_stale(each); }))
          derive_loop(*loop, is_choice);
      } else if (is_stale(place)) {
        set(place, derived(place));
      }
    }
    std::map<std::size_t, Learner::Point> misfits;
    for (const std::size_t head : schedule.heads) {
      if (auto point = difference_between(derived(head), outcomes_[head].map, budget_))
        misfits[head] = std::move(*point);
    }
    is_new_.assign(places_.size(), false);
    return misfits;
  }

 private:
  bool is_stale(std::size_t place) const {
    return outcomes_[place].map.results.empty() ||
           std::ranges::any_of(places_[place].arcs,
                               [&](const Arc& arc) { return is_new_[arc.target]; });
  }

  // The player to move takes the best of the wins and the arcs.
  OutcomeMap derived(std::size_t number) {
    const Place& place = places_[number];
    PlaceOutcomes& outcomes = outcomes_[number];
    outcomes.leads_to_loss.clear();
    outcomes.leads_to_win.clear();
    OutcomeMap best = constant_map(alphabet(number), Result::lost);
    for (const Win& win : place.wins) {
      const OutcomeMap wins = substituted(constant_map({base_, 0}, Result::won), best.alphabet,
                                          lower_bounds(place, win.least), 0, Result::lost, budget_);
      best = joined(best, wins, better, budget_);
    }
    for (const Arc& arc : place.arcs) {
      const OutcomeMap& target = outcomes_[arc.target].map;
      const OutcomeMap after =
          substituted(target, best.alphabet, terms_of(place, arc), 0, Result::won, budget_);
      outcomes.leads_to_loss.push_back(after.has(Result::lost));
      outcomes.leads_to_win.push_back(target.has(Result::won));
      best = joined(best, for_opponent(after), better, budget_);
    }
    return best;
  }

  static std::vector<Term> lower_bounds(const Place& place, const Counters& least) {
    std::vector<Term> terms;
    for (std::size_t track = 0; track < place.tracks.size(); ++track) {
      if (const std::int64_t bound = least[place.tracks[track]]; bound > 0)
        terms.push_back({Term::Use::not_negative, track, -bound});
    }
    return terms;
  }

  // The conditions of the arc's box, and the target's tracks. A box has no lower bound that the
  // change does not enforce, unless it has just one value.
  std::vector<Term> terms_of(const Place& place, const Arc& arc) const {
    std::vector<Term> terms;
    for (std::size_t i = 0, track = 0; i < arc.box.size(); ++i) {
      const auto [first, last] = arc.box[i];
      const std::optional<std::size_t> own =
          place.values[i] == unbounded ? std::optional(track++) : std::nullopt;
      if (own && first == last) {
        terms.insert(terms.begin(), {Term::Use::zero, own, -first});
      } else if (own && last != unbounded) {
        terms.push_back({Term::Use::negative, own, -last - 1});
      }
      if (places_[arc.target].values[i] == unbounded)
        terms.push_back({Term::Use::read, own, arc.change[i] + (own ? 0 : first)});
    }
    return terms;
  }

  // Going round once gives the outcomes of leaving the loop in its first round. A player who may
  // choose takes the best of those, after any number of rounds. Otherwise play runs until one of
  // the counters that it lowers is too small for another round.
  void derive_loop(const Loop& loop, bool is_choice) {
    const std::size_t first = loop.places[0];
    const auto go_round = [&] {
      for (std::size_t i = loop.places.size(); i-- > 1;)
        set(loop.places[i], derived(loop.places[i]));
      return derived(first);
    };
    const Result staying = is_choice ? Result::lost : Result::open;
    set(first, constant_map(alphabet(first), staying));
    const OutcomeMap leaving = go_round();
    OutcomeMap whole = leaving;
    const auto add = [&](const std::vector<Term>& terms, std::int64_t slack) {
      whole = joined(whole, substituted(leaving, whole.alphabet, terms, slack, staying, budget_),
                     is_choice ? better : unless_open, budget_);
    };
    if (is_choice) add(terms_of(loop), 0);
    const std::vector<std::size_t>& tracks = places_[first].tracks;
    for (std::size_t track = 0; !is_choice && track < tracks.size(); ++track) {
      const std::int64_t take = -loop.change[tracks[track]];
      if (take <= 0) continue;
      std::vector<Term> terms = terms_of(loop);
      terms.insert(terms.begin(),
                   {Term::Use::zero, track, take - loop.least[tracks[track]], -take});
      add(terms, take - 1);
    }
    set(first, std::move(whole));
    go_round();
  }

  // The tracks after some rounds, and that the first and the last of those can be played.
  std::vector<Term> terms_of(const Loop& loop) const {
    const Place& place = places_[loop.places[0]];
    std::vector<Term> terms = lower_bounds(place, loop.least);
    for (std::size_t track = 0; track < place.tracks.size(); ++track) {
      const std::int64_t change = loop.change[place.tracks[track]];
      const std::int64_t least_left = loop.least[place.tracks[track]] + change;
      terms.push_back({Term::Use::read, track, 0, change});
      if (change < 0 && least_left > 0)
        terms.push_back({Term::Use::not_negative, track, -least_left, change});
    }
    return terms;
  }

  const std::vector<Place>& places_;
  int base_;
  const Budget& budget_;
  Reservation memory_;
  std::uint64_t bytes_ = 0;
  std::vector<PlaceOutcomes> outcomes_;
  std::vector<bool> is_new_;  // by place: whether its map has changed in this round
};

// The guess for one head.
class HeadGuess {
 public:
  HeadGuess(std::size_t head, Alphabet alphabet, const std::vector<Automaton>& suggested,
            std::size_t most_states, Sampler& sampler)
      : head_(head), alphabet_(alphabet), most_states_(most_states), sampler_(&sampler) {
    for (const Automaton& set : suggested) {
      suggested_.push_back(map_of(set));
      suggested_.push_back(for_opponent(map_of(set)));
    }
    Alphabet grid{2, alphabet.tracks};
    while (grid.tracks > 0 && grid.size() < first_samples) ++grid.base;
    for (std::size_t letter = 0; letter < grid.size(); ++letter) {
      Learner::Point point(grid.tracks);
      for (std::size_t i = 0; i < point.size(); ++i) point[i] = grid.digit(letter, i);
      sampler.result_at(head, point);
    }
  }

  const OutcomeMap& map() {
    if (!suggested_.empty()) return suggested_.back();
    if (!learner_)
      learner_.emplace(alphabet_, std::bind_front(&Sampler::result_at, sampler_, head_),
                       most_states_);
    return learner_->guess();
  }

  // Mends the guess at the least sample that it does not fit. Returns whether there was one.
  bool mend(const Budget& budget) {
    const OutcomeMap& guess = map();
    const std::vector<const Sampler::Sample*>& samples = sampler_->samples(head_);
    std::optional<Learner::Point> least;
    std::int64_t least_size = unbounded;
    for (std::size_t i = compared_; i < samples.size(); ++i) {
      const auto& [key, result] = *samples[i];
      const auto end = key.end() - 1;
      const std::int64_t size = key.size() == 1 ? 0 : *std::max_element(key.begin(), end);
      if (size >= least_size || guess.at({key.begin(), end}) == result) continue;
      least.emplace(key.begin(), end);
      least_size = size;
    }
    budget.charge(work_per_compared_sample * static_cast<double>(samples.size() - compared_));
    budget.check();
    compared_ = least ? 0 : samples.size();
    if (least && learner_) learner_->correct(*least);
    if (least && !learner_) suggested_.pop_back();
    return least.has_value();
  }

 private:
  std::size_t head_;
  Alphabet alphabet_;
  std::size_t most_states_;
  Sampler* sampler_;
  std::vector<OutcomeMap> suggested_;  // the last is the guess
  std::optional<Learner> learner_;     // once there are none
  std::size_t compared_ = 0;           // so many of the samples fit the guess
};

// Mending one guess takes new samples, which may not fit another. Returns whether any was mended.
bool mend_all(std::vector<HeadGuess>& guesses, const Budget& budget) {
  for (bool has_mended = false;; has_mended = true) {
    bool all_fit = true;
    for (HeadGuess& guess : guesses) {
      while (guess.mend(budget)) all_fit = false;
    }
    if (all_fit) return has_mended;
  }
}

}  // namespace

// A strongly connected part that is not a loop gets a head, and the rest of it is then split again.
Schedule schedule_of(const std::vector<Place>& places,
                     const std::function<bool(const Place&)>& is_preferred, const Budget& budget) {
  Schedule schedule;
  std::vector<Nodes> pending{Nodes(places.size())};
  std::iota(pending[0].begin(), pending[0].end(), 0);
  std::vector<bool> preferred(places.size());
  std::transform(places.begin(), places.end(), preferred.begin(), is_preferred);
  while (!pending.empty()) {
    Nodes part = std::move(pending.back());
    pending.pop_back();
    budget.charge(work_per_scheduled_place * static_cast<double>(part.size()));
    budget.check();
    const std::vector<Nodes> next = arcs_among(places, part);
    std::vector<Nodes> pieces = components(next);
    if (pieces.size() != 1) {
      for (; !pieces.empty(); pieces.pop_back()) {
        for (std::size_t& node : pieces.back()) node = part[node];
        std::ranges::sort(pending.emplace_back(std::move(pieces.back())));
      }
    } else if (next[0].empty()) {
      schedule.steps.push_back({part[0]});
    } else if (auto step = loop_step(places, part, next)) {
      schedule.steps.push_back(std::move(*step));
    } else {
      std::vector<std::ptrdiff_t> arrivals(part.size());
      for (const Nodes& targets : next) {
        for (const std::size_t target : targets) ++arrivals[target];
      }
      const std::size_t head = std::ranges::min(pieces[0], {}, [&](std::size_t i) {
        return std::tuple(places[part[i]].tracks.size(), !preferred[part[i]],
                          -arrivals[i] * std::ssize(next[i]), i);
      });
      schedule.heads.push_back(part[head]);
      std::erase(part, schedule.heads.back());
      pending.push_back(std::move(part));
    }
  }
  return schedule;
}

// Where a head's guess does not follow, it or the guess at the next head is wrong. Play from there
// takes a sample of both.
std::vector<PlaceOutcomes> find_outcomes(const std::vector<Place>& places, const Schedule& schedule,
                                         const Suggestions& suggestions, int base,
                                         std::size_t most_states, const Budget& budget) {
  Nodes remembered = schedule.heads;
  for (const Schedule::Step& step : schedule.steps) {
    if (step.is_choice) remembered.push_back(step.place);
  }
  Sampler sampler(places, remembered, budget);
  Deriver deriver(places, base, budget);
  std::vector<HeadGuess> guesses;
  guesses.reserve(schedule.heads.size());
  for (const std::size_t head : schedule.heads)
    guesses.emplace_back(head, deriver.alphabet(head), suggestions(places[head]), most_states,
                         sampler);
  mend_all(guesses, budget);
  while (true) {
    for (std::size_t i = 0; i < guesses.size(); ++i)
      deriver.set(schedule.heads[i], minimised(guesses[i].map(), budget));
    const auto misfits = deriver.run(schedule);
    if (misfits.empty()) return std::move(deriver).outcomes();
    for (const auto& [head, point] : misfits) sampler.result_at(head, point);
    if (!mend_all(guesses, budget))
      throw OutOfReach("some plays that a proof is guessed from do not end");
  }
}

}  // namespace vecgame::loops
