// Works out the tuples of a family.
#include "runtime/formats/family.hpp"

#include <algorithm>

#include "runtime/formats/family_evaluator.hpp"
#include "runtime/formats/listing.hpp"

namespace vecgame::formats {
namespace {

class Expansion {
 public:
  Expansion(const Family& family, Listing& listing)
      : family_(family), listing_(listing), evaluator_(family, listing.family_budget().time) {}

  // Counts first, so that a family past a limit is refused before any of it is made.
  void run() {
    std::uint64_t count = 0;
    for_each_last_range(0, true, [&](Range range) { count += size_of(range); });
    if (!family_.condition) listing_.check_room(family_.place, count * family_.tuples.size());

    bool is_empty = true;
    for_each_last_range(0, false, [&](Range range) {
      evaluator_.for_each_value(family_.variables.size() - 1, range, [&] {
        if (!evaluator_.is_chosen()) return;
        is_empty = false;
        for (const std::vector<PlacedFormula>& tuple : family_.tuples) add(tuple);
      });
    });
    if (is_empty) listing_.warn(family_.place, "this family has no tuples");
    listing_.label(family_.place, family_.label);
  }

 private:
  // Visits the range of the last variable, for each choice of the others from this one on.
  void for_each_last_range(std::size_t index, bool charges,
                           const std::function<void(Range)>& visit) {
    const Family::Variable& variable = family_.variables[index];
    const Range range{evaluator_.number(variable.first), evaluator_.number(*variable.last)};
    if (charges) listing_.family_budget().charge(variable.first.place, range);
    if (index + 1 == family_.variables.size()) return visit(range);
    evaluator_.for_each_value(index, range,
                              [&] { for_each_last_range(index + 1, charges, visit); });
  }

  void add(const std::vector<PlacedFormula>& written) {
    Tuple tuple(written.size());
    for (std::size_t i = 0; i < tuple.size(); ++i) tuple[i] = evaluator_.entry(written[i]);
    listing_.add_tuple(family_.place, std::move(tuple));
  }

  const Family& family_;
  Listing& listing_;
  FamilyEvaluator evaluator_;
};

// Whether an entry is only numbers with '/' between, which in a plain row are alternatives.
bool looks_like_alternatives(const Scanner& entry) {
  const std::string_view text = entry.rest();
  const std::size_t end = std::min(text.size(), text.find_first_not_of("+-0123456789/ "));
  return text.find('/') < end && (end == text.size() || std::string_view(",;)]}").find(text[end]) !=
                                                            std::string_view::npos);
}

}  // namespace

const Family::Variable* Family::open_variable() const {
  const auto found = std::ranges::find_if(variables, [](const Variable& one) { return !one.last; });
  return found != variables.end() ? &*found : nullptr;
}

void expand(const Family& family, Listing& listing) {
  for (const std::vector<PlacedFormula>& tuple : family.tuples) {
    for (const PlacedFormula& entry : tuple) {
      if (!looks_like_alternatives(entry.place)) continue;
      if (family.is_subtracted)
        entry.place.fail("'/' would divide here; put commas between amounts");
      listing.warn(entry.place, "in a family '/' divides; for alternatives, write each tuple out");
    }
  }
  if (family.open_variable() != nullptr) return listing.add_open(family);
  Expansion(family, listing).run();
}

}  // namespace vecgame::formats
