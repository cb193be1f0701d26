// Coin-turning games.
#include <vecgame/coins.hpp>

#include "interface/python/call.hpp"
#include "interface/report/coins/coin_table.hpp"

namespace vecgame::python {
namespace {

CoinTable find_table(const Call& call, const std::string& game, int origin, int width) {
  const coins::Rule rule = coins::parse_rule(game);
  auto [values, obstacle] = coins::find_values(rule, width, call.options.limits);
  return {rule, origin, std::move(values), std::move(obstacle)};
}

Reply ask_coin_values(const std::string& game, int origin, int last, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    report_coin_values(call.json_output(), find_table(call, game, origin, last + 1 - origin));
  });
}

Reply ask_coin_solve(const std::string& game, int origin, const std::string& board,
                     const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const coins::Coins heads = coins::parse_row(board, origin).heads;
    const CoinTable table = find_table(call, game, origin, heads.empty() ? 0 : heads.back());
    if (table.obstacle())
      return call.report(
          [&](const Output& output) { report_undecided_board(output, table, heads); });
    const coins::MoveList winning =
        coins::winning_moves(table.rule(), heads, table.values(), most_winning_turns);
    call.report([&](const Output& output) { report_coin_board(output, table, heads, winning); });
  });
}

Reply ask_coin_check(const std::string& game, int width, const Settings& settings) {
  return answer(settings, [=](Call& call) {
    const CoinTable table = find_table(call, game, 1, width);
    if (const std::optional<Obstacle> obstacle = table.obstacle())
      throw OutOfReach(obstacle->text, obstacle->limit);
    const coins::Audit audit = coins::audit(table.rule(), table.values());
    call.report([&](const Output& output) { report_coin_audit(output, audit); });
  });
}

Reply ask_coin_tuples(const std::string& game, int origin, int width) {
  return answer({}, [=](Call& call) {
    call.reply.game =
        std::make_shared<Game>(coins::as_tuples(coins::parse_rule(game), width, origin));
  });
}

}  // namespace

void add_coins(nanobind::module_& module) {
  module.attr("max_coin") = coins::max_coin;
  module.attr("max_audit_width") = coins::max_audit_width;
  module.def("coin_values", ask_coin_values);
  module.def("coin_solve", ask_coin_solve);
  module.def("coin_check", ask_coin_check);
  module.def("coin_tuples", ask_coin_tuples);
}

}  // namespace vecgame::python
