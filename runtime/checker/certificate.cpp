#include "runtime/checker/certificate.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "runtime/text/json.hpp"

namespace vecgame {
namespace {

using Json = nlohmann::json;

constexpr int version = 1;
constexpr std::size_t max_lemmas = 10'000;

// The library would round a fraction and wrap a large number.
template <class Number>
Number to_number(const Json& value) {
  const bool fits =
      value.is_number_unsigned()
          ? std::in_range<Number>(value.get<std::uint64_t>())
          : value.is_number_integer() && std::in_range<Number>(value.get<std::int64_t>());
  if (!fits)
    throw Error(
        fmt::format("expected a whole number in range, not {:.40}", value.dump(-1, ' ', true)));
  return value.get<Number>();
}

const Json::array_t& to_array(const Json& value) {
  return value.get_ref<const Json::array_t&>();
}

template <class Number>
std::vector<Number> to_numbers(const Json& list) {
  std::vector<Number> numbers;
  for (const Json& value : to_array(list)) numbers.push_back(to_number<Number>(value));
  return numbers;
}

Lemma read_lemma(const Json& object, Alphabet alphabet) {
  const Json& outcome = object.at("outcome");
  if (outcome != "W" && outcome != "L") throw Error(R"(a lemma's outcome is "W" or "L")");
  Lemma lemma{to_numbers<std::int64_t>(object.at("control")),
              outcome == "W",
              to_number<std::int64_t>(object.at("offset")),
              to_numbers<std::size_t>(object.at("moves")),
              {alphabet, {}, object.at("accepting").get<std::vector<bool>>()}};
  for (const Json& row : to_array(object.at("transitions"))) {
    lemma.automaton.next.push_back(to_numbers<AutomatonState>(row));
  }
  return lemma;
}

Certificate read_object(const Json& file) {
  if (to_number<int>(file.at("version")) != version) {
    throw Error(fmt::format("its version is {}, and this vecgame reads {}",
                            file.at("version").dump(), version));
  }
  Certificate certificate{read_game(file.at("game").dump(), "its game"), file.at("claim"),
                          to_number<int>(file.at("base")),
                          to_numbers<std::size_t>(file.at("counters")),
                          to_numbers<std::int64_t>(file.at("weights"))};
  for (const Json& lemma : to_array(file.at("lemmas"))) {
    certificate.lemmas.push_back(
        read_lemma(lemma, {certificate.base, certificate.counters.size()}));
  }
  return certificate;
}

}  // namespace

// One lemma a line.
std::string write_certificate(const Certificate& certificate) {
  const Game& game = certificate.game;
  const Json tuples{{"coordinates", game.coordinates()}, {"tuples", game.tuples()}};
  std::string text = fmt::format(
      "{{\n\"version\": {},\n\"claim\": {},\n\"game\": {},\n\"base\": {},\n\"counters\": "
      "{},\n\"weights\": {},\n\"lemmas\": [",
      version, Json(certificate.claim).dump(), tuples.dump(), certificate.base,
      Json(certificate.counters).dump(), Json(certificate.weights).dump());
  std::string_view separator = "\n";
  for (const Lemma& lemma : certificate.lemmas) {
    const nlohmann::ordered_json object{{"control", lemma.control},
                                        {"outcome", lemma.is_won ? "W" : "L"},
                                        {"offset", lemma.offset},
                                        {"moves", lemma.moves},
                                        {"accepting", lemma.automaton.accepting},
                                        {"transitions", lemma.automaton.next}};
    text.append(std::exchange(separator, ",\n")).append(object.dump());
  }
  return text + "\n]\n}\n";
}

Certificate read_certificate(const Source& source) {
  const Json file = parse_json(source, max_lemmas);
  const auto refusal = [&](std::string_view reason) {
    return Error(fmt::format("{} is not a certificate: {}", source.name(), reason));
  };
  try {
    return read_object(file);
  } catch (const Json::exception& error) {
    throw refusal(reason_of(error));
  } catch (const Error& error) {
    throw refusal(error.what());
  }
}

}  // namespace vecgame
