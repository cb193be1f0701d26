// Where a report goes. A front end fills this in; the report layer knows no file, flag or terminal.
#pragma once

#include <map>
#include <string>
#include <utility>

#include <fmt/format.h>
#include <vecgame/text.hpp>

#include "runtime/base/budget.hpp"

namespace vecgame {

// What a result comes to.
enum class Status { done, fails, undecided };

struct Output {
  bool wants_json = false;
  Writer write;   // a piece of the result
  Writer remark;  // a line beside it

  // How this front end lets its user go further. Each follows the words that it belongs to.
  std::map<Limit, std::string> past_limit;
  std::string for_all_of_a_list;
  std::string for_a_long_line;
  std::string for_a_repair;
  std::string for_a_larger_picture;

  template <class... Values>
  void print(fmt::format_string<Values...> format, Values&&... values) const {
    write(fmt::format(format, std::forward<Values>(values)...));
  }

  std::string reason(const Obstacle& obstacle) const {
    return past_limit.contains(obstacle.limit) ? obstacle.text + past_limit.at(obstacle.limit)
                                               : obstacle.text;
  }

  std::string reason(Limit limit) const { return reason(obstacle_of(limit)); }
};

}  // namespace vecgame
