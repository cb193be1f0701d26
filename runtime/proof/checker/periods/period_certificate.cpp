#include "runtime/proof/checker/periods/period_certificate.hpp"

#include <fmt/ranges.h>

#include "runtime/proof/checker/fields.hpp"

namespace vecgame {
namespace {

template <class Pair>
Pair to_pair(const nlohmann::json& list) {
  const auto numbers = to_numbers<std::int64_t>(list);
  if (numbers.size() != 2) throw Error("expected a list of two numbers");
  return {numbers[0], numbers[1]};
}

template <class Pair>
std::vector<Pair> to_pairs(const nlohmann::json& list) {
  std::vector<Pair> pairs;
  for (const nlohmann::json& item : to_array(list)) pairs.push_back(to_pair<Pair>(item));
  return pairs;
}

PeriodMode to_mode(const nlohmann::json& name) {
  for (const PeriodMode mode : {PeriodMode::normal, PeriodMode::misere, PeriodMode::values}) {
    if (name == mode_name(mode)) return mode;
  }
  throw Error(R"(the mode is "normal", "misere" or "values")");
}

template <class Pair>
nlohmann::json from_pairs(const std::vector<Pair>& pairs) {
  nlohmann::json list = nlohmann::json::array();
  for (const auto& [first, second] : pairs) list.push_back({first, second});
  return list;
}

}  // namespace

const char* mode_name(PeriodMode mode) {
  return std::array{"normal", "misere", "values"}.at(static_cast<std::size_t>(mode));
}

// One key, or one level of the band, a line.
std::string write_certificate(const PeriodCertificate& certificate) {
  std::string text = "{\n";
  const auto add = [&](const char* key, const nlohmann::json& value) {
    text += fmt::format("\"{}\": {},\n", key, value.dump());
  };
  const Game& game = certificate.game;
  add("version", certificate_version);
  add("kind", "period");
  add("game", {{"coordinates", game.coordinates()}, {"tuples", game.tuples()}});
  add("mode", mode_name(certificate.mode));
  if (game.dimension() == 1) {
    add("period", certificate.period);
    add("preperiod", certificate.preperiod);
  } else {
    add("weights", {certificate.weights.x, certificate.weights.y});
    add("rays", from_pairs(certificate.rays));
    add("borders", from_pairs(certificate.borders));
    add("first_level", certificate.first_level);
  }
  return text + fmt::format("\"band\": [\n\"{}\"\n]\n}}\n", fmt::join(certificate.band, "\",\n\""));
}

PeriodCertificate to_period_certificate(const nlohmann::json& file) {
  PeriodCertificate certificate{read_game(file.at("game").dump(), "its game"),
                                to_mode(file.at("mode"))};
  if (certificate.game.dimension() == 1) {
    certificate.period = to_number<std::int64_t>(file.at("period"));
    certificate.preperiod = to_number<std::int64_t>(file.at("preperiod"));
  } else {
    certificate.weights = to_pair<HeapPair>(file.at("weights"));
    certificate.rays = to_pairs<HeapPair>(file.at("rays"));
    certificate.borders = to_pairs<SectorBounds>(file.at("borders"));
    certificate.first_level = to_number<std::int64_t>(file.at("first_level"));
  }
  certificate.band = file.at("band").get<std::vector<std::string>>();
  return certificate;
}

}  // namespace vecgame
