#include "runtime/proof/checker/certificate.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "runtime/base/ascii.hpp"
#include "runtime/base/json.hpp"

namespace vecgame {
namespace {

using Json = nlohmann::json;

constexpr int certificate_version = 1;
// Adds a domain, a filter and misere play, and may leave the claim out.
constexpr int theorem_version = 2;
// Adds a modulus.
constexpr int modulus_version = 3;
// Adds the slots and the levels of each lemma.
constexpr int slot_version = 4;

// The library would round a fraction and wrap a large number.
template <class Number>
Number to_number(const Json& value) {
  const bool fits =
      value.is_number_unsigned()
          ? std::in_range<Number>(value.get<std::uint64_t>())
          : value.is_number_integer() && std::in_range<Number>(value.get<std::int64_t>());
  if (!fits)
    throw Error(
        fmt::format("expected a whole number in range, not {:.40}", json_text(value, true)));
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

OpenRange to_open_range(const Json& pair) {
  if (to_array(pair).size() != 2) throw Error("a range of the domain is [least, greatest or null]");
  OpenRange range{to_number<std::int64_t>(pair[0])};
  if (!pair[1].is_null()) range.last = to_number<std::int64_t>(pair[1]);
  return range;
}

Slot to_slot(const Json& value) {
  if (value.is_null()) return {};
  if (to_array(value).size() != 2 || (!value[1].is_null() && value[1] != value[0]))
    throw Error("a slot is null, [value, value] or [least, null]");
  const auto [first, last] = to_open_range(value);
  return {last ? Slot::Kind::exactly : Slot::Kind::at_least, first};
}

void read_slots_and_levels(const Json& object, Lemma& lemma) {
  for (const Json& slot : to_array(object.at("slots"))) lemma.slots.push_back(to_slot(slot));
  if (!lemma.slots.empty())
    lemma.automaton.alphabet.tracks = std::ranges::count_if(lemma.slots, &Slot::is_read);
  for (const Json& level : to_array(object.at("levels"))) {
    std::vector<std::int64_t> weights = to_numbers<std::int64_t>(level);
    if (weights.empty()) throw Error("a level is a list of weights and then an offset");
    const std::int64_t offset = weights.back();
    weights.pop_back();
    lemma.levels.push_back({std::move(weights), offset});
  }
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

Certificate to_claim_certificate(const Json& file, int version) {
  Game game = read_game(json_text(file.at("game")), "its game");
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
  if (version >= modulus_version) certificate.modulus = to_number<std::int64_t>(file.at("modulus"));
  if (file.at("lemmas").size() > max_lemmas)
    throw Error(fmt::format("it has more than {} lemmas, which is the limit", max_lemmas));
  for (const Json& lemma : to_array(file.at("lemmas"))) {
    certificate.lemmas.push_back(
        read_lemma(lemma, {certificate.base, certificate.counters.size()}));
    if (version == slot_version) read_slots_and_levels(lemma, certificate.lemmas.back());
  }
  return certificate;
}

template <class Pair>
Pair to_pair(const Json& list) {
  const auto numbers = to_numbers<std::int64_t>(list);
  if (numbers.size() != 2) throw Error("expected a list of two numbers");
  return {numbers[0], numbers[1]};
}

template <class Pair>
std::vector<Pair> to_pairs(const Json& list) {
  std::vector<Pair> pairs;
  for (const Json& item : to_array(list)) pairs.push_back(to_pair<Pair>(item));
  return pairs;
}

PeriodMode to_mode(const Json& name) {
  for (const PeriodMode mode : {PeriodMode::normal, PeriodMode::misere, PeriodMode::values}) {
    if (name == mode_name(mode)) return mode;
  }
  throw Error(R"(the mode is "normal", "misere" or "values")");
}

PeriodCertificate to_period_certificate(const Json& file) {
  PeriodCertificate certificate{read_game(json_text(file.at("game")), "its game"),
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

AnyCertificate read_object(const Json& file) {
  const int version = to_number<int>(file.at("version"));
  const bool is_period = file.contains("kind") && file.at("kind") == "period";
  if (version < certificate_version || version > (is_period ? certificate_version : slot_version)) {
    throw Error(fmt::format("its version is {}, and this vecgame reads {}{}", version,
                            certificate_version,
                            is_period ? "" : fmt::format(" to {}", slot_version)));
  }
  if (is_period) return to_period_certificate(file);
  return to_claim_certificate(file, version);
}

template <class Pair>
std::string pairs_text(const std::vector<Pair>& pairs) {
  Json list = Json::array();
  for (const auto& [first, second] : pairs) list.push_back({first, second});
  return json_text(list);
}

std::string game_text(const Game& game) {
  Json object{{"coordinates", game.coordinates()}, {"tuples", game.tuples()}};
  if (!game.definitions.empty()) object["define"] = game.definitions;
  return json_text(object);
}

int earliest_version(const Certificate& certificate) {
  if (!certificate.is_uniform()) return slot_version;
  if (certificate.modulus != 1) return modulus_version;
  const bool is_plain = !certificate.claim.empty() && certificate.domain.empty() &&
                        certificate.filter.empty() && !certificate.misere;
  return is_plain ? certificate_version : theorem_version;
}

std::string slots_and_levels_text(const Lemma& lemma) {
  std::vector<std::string> slots;
  slots.reserve(lemma.slots.size());
  for (const Slot& slot : lemma.slots) {
    slots.push_back(slot.is_read()    ? "null"
                    : slot.is_exact() ? fmt::format("[{0},{0}]", slot.value)
                                      : fmt::format("[{},null]", slot.value));
  }
  std::vector<std::string> levels;
  levels.reserve(lemma.levels.size());
  for (const auto& [weights, offset] : lemma.levels)
    levels.push_back(fmt::format("[{},{}]", fmt::join(weights, ","), offset));
  return fmt::format(R"("slots":[{}],"levels":[{}],)", fmt::join(slots, ","),
                     fmt::join(levels, ","));
}

std::string theorem_lines(const Theorem& theorem, int version, std::int64_t modulus) {
  if (version == certificate_version)
    return fmt::format("\"version\": {},\n\"claim\": {}", certificate_version,
                       json_text(theorem.claim));
  const auto or_null = [](const std::string& text) {
    return text.empty() ? "null" : json_text(text);
  };
  Json domain;
  for (const auto& [first, last] : theorem.domain)
    domain.push_back(Json::array({first, last ? Json(*last) : Json()}));
  return fmt::format(
      "\"version\": {},\n\"claim\": {},\n\"domain\": {},\n\"where\": {},\n\"misere\": {}{}",
      version, or_null(theorem.claim), json_text(domain), or_null(theorem.filter), theorem.misere,
      version < modulus_version ? "" : fmt::format(",\n\"modulus\": {}", modulus));
}

}  // namespace

bool fits_alphabet(int base, std::size_t tracks) {
  std::size_t letters = 1;
  for (; tracks > 0 && letters <= max_letters; --tracks) letters *= base;
  return letters <= max_letters;
}

std::optional<std::vector<BigInt>> Lemma::tracks_at(const std::vector<BigInt>& counters) const {
  std::vector<BigInt> tracks;
  for (std::size_t i = 0; i < counters.size(); ++i) {
    if (!slot(i).allows(counters[i])) return std::nullopt;
    if (slot(i).is_read()) tracks.push_back(counters[i]);
  }
  return tracks;
}

bool Certificate::is_uniform() const {
  return std::ranges::all_of(
      lemmas, [](const Lemma& lemma) { return lemma.slots.empty() && lemma.levels.empty(); });
}

// One key, or one lemma, a line.
std::string write_certificate(const Certificate& certificate) {
  const int version = earliest_version(certificate);
  std::string text = fmt::format(
      "{{\n{},\n\"game\": {},\n\"base\": {},\n\"counters\": {},\n\"weights\": {},\n\"lemmas\": [",
      theorem_lines(certificate.theorem(), version, certificate.modulus),
      game_text(certificate.game), certificate.base, json_text(certificate.counters),
      json_text(certificate.weights));
  std::string_view separator = "\n";
  for (const Lemma& lemma : certificate.lemmas) {
    text += fmt::format(
        R"({}{{"control":{},"outcome":"{}","offset":{},{}"moves":{},"accepting":{},"transitions":{}}})",
        std::exchange(separator, ",\n"), json_text(lemma.control), lemma.is_won ? 'W' : 'L',
        lemma.offset, version == slot_version ? slots_and_levels_text(lemma) : "",
        json_text(lemma.moves), json_text(lemma.automaton.accepting),
        json_text(lemma.automaton.next));
  }
  return text + "\n]\n}\n";
}

// One key, or one level of the band, a line.
std::string write_certificate(const PeriodCertificate& certificate) {
  std::string text =
      fmt::format("{{\n\"version\": {},\n\"kind\": \"period\",\n\"game\": {},\n\"mode\": \"{}\",\n",
                  certificate_version, game_text(certificate.game), mode_name(certificate.mode));
  if (certificate.game.dimension() == 1) {
    text += fmt::format("\"period\": {},\n\"preperiod\": {},\n", certificate.period,
                        certificate.preperiod);
  } else {
    text += fmt::format(
        "\"weights\": [{},{}],\n\"rays\": {},\n\"borders\": {},\n\"first_level\": {},\n",
        certificate.weights.x, certificate.weights.y, pairs_text(certificate.rays),
        pairs_text(certificate.borders), certificate.first_level);
  }
  return text + fmt::format("\"band\": [\n\"{}\"\n]\n}}\n", fmt::join(certificate.band, "\",\n\""));
}

AnyCertificate read_any_certificate(const Source& source) {
  const Json file = parse_json(source);
  const auto refusal = [&](std::string_view reason) {
    return Error(fmt::format("{} is not a certificate: {}", source.name(), reason));
  };
  try {
    // A reader would take "Misere" for part of the theorem, and the checker would not.
    for (const auto& member : file.items()) {
      if (member.key() != ascii::lower_case(member.key()))
        throw Error("its keys must be in lower case");
    }
    return read_object(file);
  } catch (const Json::exception& error) {
    throw refusal(reason_of(error));
  } catch (const Error& error) {
    throw refusal(error.what());
  }
}

}  // namespace vecgame
