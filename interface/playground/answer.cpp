#include "interface/playground/answer.hpp"

#include <map>
#include <new>

#include "interface/playground/asks.hpp"

namespace vecgame::playground {
namespace {

Status dispatch(Exchange& exchange) {
  static const std::map<std::string, Status (*)(Exchange&)> asks{
      {"describe", ask_describe},  {"tuples", ask_tuples},       {"graph", ask_graph},
      {"solution", ask_solution},  {"strip", ask_strip},         {"solve", ask_solve},
      {"grundy", ask_grundy},      {"period", ask_period},       {"plane", ask_plane},
      {"verify", ask_verify},      {"prove", ask_prove},         {"explain", ask_explain},
      {"repair", ask_repair},      {"play", ask_play},           {"coinGames", ask_coin_games},
      {"coinPlay", ask_coin_play}, {"coinCheck", ask_coin_check}};
  const auto found = asks.find(exchange.text("ask"));
  if (found == asks.end()) throw Error("there is no such request");
  return found->second(exchange);
}

}  // namespace

// After an exception, whatever was written is dropped, since it may be half of a result.
std::string answer(const std::string& request, const Progress& progress) try {
  Exchange exchange(request, progress);
  return exchange.reply(dispatch(exchange));
} catch (const OutOfReach& reach) {
  return reply_text("undecided", "undecided: " + reach.obstacle().text);
} catch (const std::bad_alloc&) {
  return reply_text("undecided", "undecided: the browser gives no more memory");
} catch (const std::exception& error) {
  return reply_text("refused", error.what());
}

}  // namespace vecgame::playground
