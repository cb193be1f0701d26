// Phrases that several reports share.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <vecgame/compile.hpp>
#include <vecgame/shrink.hpp>
#include <vecgame/solve.hpp>

namespace vecgame {

// The words by which a user picks a value, in the order in which a message lists them.
template <class Value>
using Choices = std::vector<std::pair<std::string_view, Value>>;

inline const Choices<Engine> engine_choices{{"auto", Engine::automatic}, {"search", Engine::search},
                                            {"sweep", Engine::sweep},    {"leap", Engine::leap},
                                            {"proof", Engine::proof},    {"sum", Engine::sum}};
inline const Choices<Format> format_choices{{"tuples", Format::tuples},
                                            {"csv", Format::csv},
                                            {"json", Format::json},
                                            {"latex", Format::latex}};
inline const Choices<Encoding> encoding_choices{{"packed", Encoding::packed},
                                                {"one-hot", Encoding::one_hot},
                                                {"minimal", Encoding::minimal},
                                                {"residue", Encoding::residue}};
inline const Choices<Goal> goal_choices{{"tuples", Goal::tuples},
                                        {"coordinates", Goal::coordinates}};
inline const Choices<Markup> markup_choices{{"latex", Markup::latex},
                                            {"markdown", Markup::markdown}};

// The value that goes with the word. Throws Error, which speaks of `name`, if none does.
template <class Value>
Value choose(std::string_view name, std::string_view word, const Choices<Value>& choices) {
  std::string words;
  for (const auto& [choice, value] : choices) {
    if (choice == word) return value;
    words.append(words.empty() ? "" : ", ").append(choice);
  }
  throw Error(std::string(name).append(" takes one of " + words + "; not '").append(word) + "'");
}

// "the first player wins", and so on. The first player is whoever moves at the given start.
const char* in_words(Outcome outcome);

// Such as "L (the first player loses)".
std::string letter_and_words(Outcome outcome);

// "sweep", and "by the sweep".
std::string_view engine_name(Engine engine);
std::string by_engine(Engine engine);

// " in misere play", or nothing.
inline const char* in_which_play(bool misere) {
  return misere ? " in misere play" : "";
}

// "7" or "1..16".
std::string range_text(Range range);

// "proved for every n", or how far it is only verified.
std::string worth_of(const Shrunk& shrunk);

// "k = 6, 23 tuples"
std::string size_text(const Game& game);

}  // namespace vecgame
