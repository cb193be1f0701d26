// The loops that a researcher would write for three coin-turning games, to time the command
// against.
//   plain_coins ruler|turnips|grunt LAST
// prints what `vecgame coins values GAME --upto LAST --json` does.
#include <cstdio>
#include <string>
#include <vector>

int main(int count, char** words) {
  const std::string game = count == 3 ? words[1] : "";
  const int last = count == 3 ? std::stoi(words[2]) : 0;
  if ((game != "ruler" && game != "turnips" && game != "grunt") || last < 1 || last > 1'000'000) {
    std::fputs("usage: plain_coins ruler|turnips|grunt LAST\n", stderr);
    return 2;
  }
  std::vector<int> values(last + 1);
  std::vector<int> prefixes(last + 1);
  // A value is at most the number of moves, so no XOR is above twice that.
  std::vector<int> stamps(2 * static_cast<std::size_t>(last) + 2);
  std::string text;
  for (int coin = 1; coin <= last; ++coin) {
    if (game == "ruler") {
      const int all = prefixes[coin - 1];
      for (int before = 0; before < coin; ++before) stamps[all ^ prefixes[before]] = coin;
    } else if (game == "turnips") {
      for (int step = 1; 2 * step < coin; ++step)
        stamps[values[coin - step] ^ values[coin - 2 * step]] = coin;
    } else {
      // The first coin turns too, but its value is 0.
      for (int low = 2, high = coin - 1; low < high; ++low, --high)
        stamps[values[low] ^ values[high]] = coin;
    }
    int value = 0;
    while (stamps[value] == coin) ++value;
    values[coin] = value;
    prefixes[coin] = prefixes[coin - 1] ^ value;
    text += (coin > 1 ? "," : "") + std::to_string(value);
  }
  std::printf("{\"values\":[%s]}\n", text.c_str());
}
