#include "runtime/checker/certificate.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "runtime/checker/fields.hpp"
#include "runtime/text/json.hpp"

namespace vecgame {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_lemmas = 10'000;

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

Certificate to_claim_certificate(const Json& file) {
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

AnyCertificate read_object(const Json& file) {
  if (to_number<int>(file.at("version")) != certificate_version) {
    throw Error(fmt::format("its version is {}, and this vecgame reads {}",
                            file.at("version").dump(), certificate_version));
  }
  if (file.contains("kind") && file.at("kind") == "period") return to_period_certificate(file);
  return to_claim_certificate(file);
}

}  // namespace

// One lemma a line.
std::string write_certificate(const Certificate& certificate) {
  const Game& game = certificate.game;
  const Json tuples{{"coordinates", game.coordinates()}, {"tuples", game.tuples()}};
  std::string text = fmt::format(
      "{{\n\"version\": {},\n\"claim\": {},\n\"game\": {},\n\"base\": {},\n\"counters\": "
      "{},\n\"weights\": {},\n\"lemmas\": [",
      certificate_version, Json(certificate.claim).dump(), tuples.dump(), certificate.base,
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

AnyCertificate read_any_certificate(const Source& source) {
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

Certificate read_certificate(const Source& source) {
  AnyCertificate any = read_any_certificate(source);
  if (auto* certificate = std::get_if<Certificate>(&any)) return std::move(*certificate);
  throw Error(fmt::format("{} is the certificate of a period, not of a claim", source.name()));
}

}  // namespace vecgame
