// Writes the formats that read_game reads back.
#include <algorithm>
#include <ranges>

#include <fmt/ranges.h>
#include <vecgame/game.hpp>

#include "runtime/base/ascii.hpp"
#include "runtime/base/decimal.hpp"
#include "runtime/base/printable.hpp"
#include "runtime/formats/cells.hpp"
#include "runtime/formats/write_latex.hpp"

namespace vecgame {
namespace formats {
namespace {

// Bare if Scanner::word would take all of it and nothing more.
std::string write_name(const std::string& name) {
  const auto is_index = [](char c) { return ascii::is_letter_or_digit(c) || c == ','; };
  const auto open = std::ranges::find_if_not(name, is_name_letter);
  const bool is_bare = open == name.end() || (*open == '(' && name.back() == ')' &&
                                              std::all_of(open + 1, name.end() - 1, is_index));
  return is_bare ? name : quote(name);
}

// Bare unless Scanner::text would change it: it trims the ends, and decodes quotes.
std::string write_text(const std::string& text) {
  const auto is_safe_end = [](char c) {
    return ascii::is_visible(c) && c != '"' && c != ',' && c != ';';
  };
  const bool is_bare = is_safe_end(text.front()) && is_safe_end(text.back()) &&
                       std::ranges::none_of(text, ascii::is_control) && is_printable(text);
  return is_bare ? text : quote(text);
}

// The directives, each without its line end.
std::vector<std::string> directives(const Game& game, bool names_coordinates) {
  std::vector<std::string> lines;
  if (names_coordinates) {
    lines.emplace_back("# coordinates:");
    for (const std::string& name : game.coordinates()) lines.back() += ' ' + write_name(name);
  }
  if (!game.expect.empty()) lines.push_back("# expect: " + write_text(game.expect));
  if (game.range)
    lines.push_back(fmt::format("# range: {}..{}", game.range->first, game.range->last));
  return lines;
}

std::string write_rows(const Game& game) {
  std::string text = fmt::format("{}\n", fmt::join(directives(game, true), "\n"));
  std::vector<std::size_t> widths(game.dimension());
  for (const Tuple& tuple : game.tuples()) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      widths[i] = std::max(widths[i], fmt::formatted_size("{}", tuple[i]));
    }
  }
  for (std::size_t row = 0; row < game.tuples().size(); ++row) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      text += fmt::format("{:{}}", game.tuples()[row][i], widths[i] + (i > 0 ? 1 : 0));
    }
    const std::string& label = game.labels()[row];
    text += label.empty() ? "\n" : fmt::format("  # {}\n", write_text(label));
  }
  return text;
}

std::string write_csv(const Game& game) {
  // A header with nothing under it is refused as a file cut short, so a directive stands for it.
  std::string text;
  for (const std::string& line : directives(game, game.tuples().empty()))
    text += (line.starts_with("# range") ? line : quote_cell(line)) + '\n';
  if (game.tuples().empty()) return text;

  const bool has_labels = std::ranges::any_of(game.labels(), [](auto& s) { return !s.empty(); });
  std::vector<std::string> headings;
  for (const std::string& name : game.coordinates()) headings.push_back(write_cell(name));
  // The second column also shows that the file is a table.
  const bool has_label_column = has_labels || game.dimension() == 1;
  if (has_label_column) headings.emplace_back("label");
  text += fmt::format("{}\n", fmt::join(headings, ","));
  for (std::size_t row = 0; row < game.tuples().size(); ++row) {
    text += fmt::format("{}", fmt::join(game.tuples()[row], ","));
    if (has_label_column) text += ',' + write_cell(game.labels()[row]);
    text += '\n';
  }
  return text;
}

std::string write_json(const Game& game) {
  const auto quote_all = [](std::vector<std::string> texts) {
    for (std::string& text : texts) text = quote(text);
    return texts;
  };
  const auto one_per_line = [](const std::vector<std::string>& items) {
    return items.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(items, ",\n    "));
  };
  std::string text = fmt::format("{{\n  \"version\": 1,\n  \"coordinates\": [{}],\n",
                                 fmt::join(quote_all(game.coordinates()), ", "));
  text += fmt::format("  \"expect\": {},\n", quote(game.expect));
  const auto array = [](const Tuple& numbers) {
    return fmt::format("[{}]", fmt::join(numbers | std::views::transform(json_integer), ", "));
  };
  if (game.range)
    text += fmt::format("  \"range\": {},\n", array({game.range->first, game.range->last}));
  std::vector<std::string> tuples;
  for (const Tuple& tuple : game.tuples()) tuples.push_back(array(tuple));
  return text + fmt::format("  \"tuples\": {},\n  \"labels\": {}\n}}\n", one_per_line(tuples),
                            one_per_line(quote_all(game.labels())));
}

}  // namespace
}  // namespace formats

std::string write_game(const Game& game, Format format) {
  switch (format) {
    case Format::tuples: return formats::write_rows(game);
    case Format::csv: return formats::write_csv(game);
    case Format::json: return formats::write_json(game);
    case Format::latex: return formats::write_latex(game);
  }
  throw Error("unknown format");
}

}  // namespace vecgame
