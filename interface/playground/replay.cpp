#include "interface/playground/replay.hpp"

#include "runtime/base/ascii.hpp"

namespace vecgame::playground {

Replay::Replay(const Exchange& exchange)
    : exchange_(exchange), you_start_(exchange.flag("youStart")), output_(exchange.output()) {
  output_.write = [this](std::string_view piece) { last_words_ = piece; };
}

void Replay::run(Board& board) {
  Match match(output_, board, you_start_);
  for (const std::string& move : exchange_.texts("played")) {
    if (match.ending()) break;
    has_refusal_ = !match.play(move);
    if (has_refusal_) break;
    ++accepted_;
  }
  ending_ = match.ending();
  has_hint_ = exchange_.flag("hint") && !has_refusal_ && !ending_;
  if (has_hint_) board.hint();
}

JsonObject Replay::turn(const std::vector<std::string>& plies, bool misere) const {
  std::vector<Json> told;
  told.reserve(plies.size());
  for (const std::string& text : plies)
    told.push_back(JsonObject().add("isYours", is_yours(told.size())).add("text", text).value());
  const bool you_are_stuck = is_yours(plies.size());
  return JsonObject()
      .add("plies", told)
      .add("accepted", accepted_)
      .add("ending", !ending_ ? Json()
                              : Json(ending_ == Status::undecided ? "undecided"
                                     : you_are_stuck == misere    ? "won"
                                                                  : "lost"))
      .add("message", has_refusal_ || has_hint_ || ending_ ? ascii::trimmed(last_words_) : "");
}

}  // namespace vecgame::playground
