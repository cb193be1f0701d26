#include <algorithm>
#include <charconv>
#include <set>
#include <sstream>
#include <string>

#include <fmt/format.h>
#include <vecgame/coins.hpp>

namespace vecgame::coins {
namespace {

constexpr std::size_t nowhere = std::string::npos;

Row read_faces(const std::string& faces) {
  if (faces.size() > max_coin) throw Error(fmt::format("a row has at most {} coins", max_coin));
  Row row;
  for (const char face : faces) {
    ++row.width;
    if (face == 'H' || face == 'h') row.heads.push_back(row.width);
  }
  return row;
}

int read_coin(std::string digits, int origin) {
  std::erase(digits, '_');
  if (digits.empty() || digits.find_first_not_of("0123456789") != nowhere) {
    throw Error("give coins as numbers, such as 3 5 8 or 4-6, or as a row, such as HTTH");
  }
  int coin = -1;
  std::from_chars(digits.data(), digits.data() + digits.size(), coin);
  if (coin < origin || coin >= max_coin + origin) {
    throw Error(fmt::format("coins are numbered from {} to {}, so there is no coin {:.40}", origin,
                            max_coin - 1 + origin, digits));
  }
  return coin;
}

Row read_numbers(const std::string& text, int origin) {
  std::set<int> heads;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    const std::size_t dash = std::min(word.find('-'), word.find(".."));
    const int first = read_coin(word.substr(0, dash), origin);
    const int last = dash == nowhere
                         ? first
                         : read_coin(word.substr(dash + (word[dash] == '-' ? 1 : 2)), origin);
    if (last < first) throw Error(fmt::format("a range goes upwards, as in {}-{}", last, first));
    for (int coin = first; coin <= last; ++coin) {
      if (!heads.insert(coin + 1 - origin).second) {
        throw Error(fmt::format("coin {} is given twice", coin));
      }
    }
  }
  return {{heads.begin(), heads.end()}, *heads.rbegin()};
}

}  // namespace

Row parse_row(std::string_view text, int origin) {
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char c) { return c == ',' || (c >= '\t' && c <= '\r'); }, ' ');
  std::string faces = spaced;
  std::erase(faces, ' ');
  if (faces.find_first_not_of("HTht") == nowhere) return read_faces(faces);
  if (faces.size() < 2 || faces.find_first_not_of("01") != nowhere)
    return read_numbers(spaced, origin);

  // Ones and zeros are coin numbers where they can be, as in `10 11`. No number starts with 0.
  std::string reason = "a coin's number cannot start with 0";
  try {
    if (!spaced.starts_with("00") && !spaced.starts_with("01")) return read_numbers(spaced, origin);
  } catch (const Error& error) {
    reason = error.what();
  }
  for (char& face : faces) face = face == '1' ? 'H' : 'T';
  throw Error(fmt::format("{}; if 1 is a head and 0 a tail, write {}", reason, faces));
}

}  // namespace vecgame::coins
