#include "runtime/claim/sequence.hpp"

#include <algorithm>
#include <vector>

#include <vecgame/error.hpp>

namespace vecgame {
namespace {

struct Term {
  Natural value;
  std::size_t offset;
};

std::vector<Term> read_terms(const Source& source) {
  constexpr std::string_view separators = " \t\n,;[]{}()\"";
  const std::string& text = source.text();
  std::vector<Term> terms;
  for (std::size_t start = text.find_first_not_of(separators); start < text.size();) {
    const bool is_comment = text[start] == '#';
    const std::size_t end =
        is_comment ? text.find('\n', start) : text.find_first_of(separators, start);
    const std::string word = text.substr(start, end - start);
    if (word.find_first_not_of("0123456789") == std::string::npos) {
      terms.push_back({Natural(word, 10), start});
    } else if (!is_comment && word != "..." && word != "…") {
      source.fail(start, "expected a natural number; a comment starts with '#'");
    }
    start = text.find_first_not_of(separators, end);
  }
  return terms;
}

// Two numbers on each line, and the first two lines numbered in turn. As a plain list that would
// not be increasing.
bool is_b_file(const Source& source, const std::vector<Term>& terms) {
  const auto line = [&](std::size_t i) { return source.line_of(terms[i].offset); };
  return terms.size() >= 4 && line(0) == line(1) && line(1) < line(2) && line(2) == line(3) &&
         terms[2].value == terms[0].value + 1;
}

}  // namespace

Sequence read_sequence(const Source& source) {
  const std::vector<Term> terms = read_terms(source);
  if (terms.empty()) throw Error(source.name() + ": the list is empty");
  const std::size_t stride = is_b_file(source, terms) ? 2 : 1;
  Sequence sequence;
  for (std::size_t i = 0; i < terms.size(); i += stride) {
    if (stride == 2 && (i + 1 == terms.size() || terms[i].value != terms[0].value + i / 2 ||
                        source.line_of(terms[i].offset) != source.line_of(terms[i + 1].offset))) {
      source.fail(terms[i].offset, "in a b-file each line has the next index and one term");
    }
    const Natural& value = terms[i + stride - 1].value;
    if (value.fits_slong_p()) sequence.terms.insert(value.get_si());
    sequence.last = std::max(sequence.last, value);
  }
  return sequence;
}

}  // namespace vecgame
