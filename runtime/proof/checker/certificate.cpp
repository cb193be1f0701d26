#include "runtime/proof/checker/certificate.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "runtime/base/json.hpp"
#include "runtime/proof/checker/fields.hpp"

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

OpenRange to_open_range(const Json& pair) {
  if (to_array(pair).size() != 2) throw Error("a range of the domain is [least, greatest or null]");
  OpenRange range{to_number<std::int64_t>(pair[0])};
  if (!pair[1].is_null()) range.last = to_number<std::int64_t>(pair[1]);
  return range;
}

std::string to_expression(const Json& value) {
  auto text = value.get<std::string>();
  if (text.empty()) throw Error("an expression is empty");
  return text;
}

Theorem to_theorem(const Json& file, int version) {
  if (version == certificate_version) {
    if (file.contains("misere") || file.contains("domain") || file.contains("where"))
      throw Error(R"(version 1 has no "misere", "domain" or "where")");
    return {to_expression(file.at("claim"))};
  }
  Theorem theorem{.misere = file.at("misere").get<bool>()};
  if (!file.at("claim").is_null()) theorem.claim = to_expression(file.at("claim"));
  if (!file.at("where").is_null()) theorem.filter = to_expression(file.at("where"));
  if (file.at("domain").is_null()) return theorem;
  for (const Json& pair : to_array(file.at("domain")))
    theorem.domain.push_back(to_open_range(pair));
  if (theorem.domain.empty()) throw Error("its domain has no ranges");
  return theorem;
}

std::string theorem_lines(const Theorem& theorem) {
  if (!theorem.claim.empty() && theorem.domain.empty() && theorem.filter.empty() && !theorem.misere)
    return fmt::format("\"version\": {},\n\"claim\": {}", certificate_version,
                       Json(theorem.claim).dump());
  const auto or_null = [](const std::string& text) {
    return text.empty() ? "null" : Json(text).dump();
  };
  Json domain;
  for (const auto& [first, last] : theorem.domain)
    domain.push_back(Json::array({first, last ? Json(*last) : Json()}));
  return fmt::format(
      "\"version\": {},\n\"claim\": {},\n\"domain\": {},\n\"where\": {},\n\"misere\": {}",
      theorem_version, or_null(theorem.claim), domain.dump(), or_null(theorem.filter),
      theorem.misere);
}

Certificate to_claim_certificate(const Json& file, int version) {
  Game game = read_game(file.at("game").dump(), "its game");
  const Theorem theorem = to_theorem(file, version);
  Certificate certificate{std::move(game),
                          theorem.claim,
                          to_number<int>(file.at("base")),
                          to_numbers<std::size_t>(file.at("counters")),
                          to_numbers<std::int64_t>(file.at("weights")),
                          {},
                          theorem.misere,
                          theorem.domain,
                          theorem.filter};
  if (file.at("lemmas").size() > max_lemmas)
    throw Error(fmt::format("it has more than {} lemmas, which is the limit", max_lemmas));
  for (const Json& lemma : to_array(file.at("lemmas"))) {
    certificate.lemmas.push_back(
        read_lemma(lemma, {certificate.base, certificate.counters.size()}));
  }
  return certificate;
}

AnyCertificate read_object(const Json& file) {
  const int version = to_number<int>(file.at("version"));
  const bool is_period = file.contains("kind") && file.at("kind") == "period";
  if (version != certificate_version && (is_period || version != theorem_version)) {
    throw Error(fmt::format("its version is {}, and this vecgame reads {}{}", version,
                            certificate_version,
                            is_period ? "" : fmt::format(" and {}", theorem_version)));
  }
  if (is_period) return to_period_certificate(file);
  return to_claim_certificate(file, version);
}

}  // namespace

// One lemma a line.
std::string write_certificate(const Certificate& certificate) {
  const Game& game = certificate.game;
  const Json tuples{{"coordinates", game.coordinates()}, {"tuples", game.tuples()}};
  std::string text = fmt::format(
      "{{\n{},\n\"game\": {},\n\"base\": {},\n\"counters\": "
      "{},\n\"weights\": {},\n\"lemmas\": [",
      theorem_lines(certificate.theorem()), tuples.dump(), certificate.base,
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
  const Json file = parse_json(source);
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
