// Writes the formats that read_game reads back.
#include <algorithm>
#include <bit>
#include <ranges>
#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <vecgame/game.hpp>

#include "runtime/base/ascii.hpp"
#include "runtime/base/decimal.hpp"
#include "runtime/base/printable.hpp"
#include "runtime/formats/cells.hpp"
#include "runtime/formats/open_family.hpp"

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
  for (const std::string& definition : game.definitions)
    lines.push_back("# define: " + write_text(definition));
  if (!game.expect.empty()) lines.push_back("# expect: " + write_text(game.expect));
  if (game.range)
    lines.push_back(fmt::format("# range: {}..{}", game.range->first, game.range->last));
  if (game.modulus) lines.push_back(fmt::format("# modulus: {}", *game.modulus));
  return lines;
}

// Without its line end. Some entry has a sign, so that the line cannot pass for a title.
std::string write_family(const Family& family) {
  const bool has_sign = std::ranges::any_of(family.tuples[0], [](const PlacedFormula& entry) {
    return entry.text[0] == '-' || entry.text[0] == '+';
  });
  std::vector<std::string> entries;
  for (const PlacedFormula& entry : family.tuples[0]) {
    const bool is_simple =
        entry.formula.operands().empty() && ascii::is_letter_or_digit(entry.text[0]);
    const char* sign = family.is_subtracted ? "-" : entries.empty() && !has_sign ? "+" : "";
    entries.push_back(*sign == 0 || is_simple ? fmt::format("{}{}", sign, entry.text)
                                              : fmt::format("{}({})", sign, entry.text));
  }
  std::vector<std::string> ranges;
  ranges.reserve(family.variables.size());
  for (const auto& [name, first, last] : family.variables) {
    ranges.push_back(
        fmt::format("{} in {}..{}", name.empty() ? "t" : name, first.text, last ? last->text : ""));
  }
  std::string line = fmt::format("({}) for {}", fmt::join(entries, ", "), fmt::join(ranges, ", "));
  if (family.condition) line += fmt::format(" if {}", family.condition->text);
  return family.label.empty() ? line : line + "  # " + write_text(family.label);
}

std::string write_tuples(const Game& game) {
  std::string text;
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

std::string write_rows(const Game& game) {
  std::string text = fmt::format("{}\n", fmt::join(directives(game, true), "\n"));
  if (!game.is_open()) return text + write_tuples(game);
  text += write_tuples(game.open_families->rows);
  for (const OpenFamily& open : game.open_families->families)
    text += write_family(open.family) + '\n';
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
  if (!game.definitions.empty())
    text += fmt::format("  \"define\": {},\n", one_per_line(quote_all(game.definitions)));
  text += fmt::format("  \"expect\": {},\n", quote(game.expect));
  const auto array = [](const Tuple& numbers) {
    return fmt::format("[{}]", fmt::join(numbers | std::views::transform(json_integer), ", "));
  };
  if (game.range)
    text += fmt::format("  \"range\": {},\n", array({game.range->first, game.range->last}));
  if (game.modulus) text += fmt::format("  \"modulus\": {},\n", *game.modulus);
  std::vector<std::string> tuples;
  for (const Tuple& tuple : game.tuples()) tuples.push_back(array(tuple));
  return text + fmt::format("  \"tuples\": {},\n  \"labels\": {}\n}}\n", one_per_line(tuples),
                            one_per_line(quote_all(game.labels())));
}

// Widths are in points. Every column is given one, or longtable would need a second run of
// pdflatex to line up the head with the rows.
constexpr std::size_t line_width = 495;
constexpr std::size_t character_width = 5;
constexpr std::size_t column_gap = 8;
constexpr std::size_t widest_label = 170;
// A longer name is set sideways.
constexpr std::size_t widest_upright_name = 4;

constexpr std::string_view preamble = R"(\documentclass{article}
\usepackage[margin=2cm]{geometry}
\usepackage{array,graphicx,longtable}
\setlength{\tabcolsep}{4pt}
\setlength{\parindent}{0pt}
\begin{document}
)";

// The font has every ASCII character at its own code, so \symbol sets any of them. Letters that
// are a plain letter with an accent are left to LaTeX; the rest are shown by their code points.
std::string typewritten(std::string_view text) {
  std::string result = "\\texttt{";
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::max(1, std::countl_one(lead)));
    const std::string_view character = text.substr(0, length);
    text.remove_prefix(character.size());
    unsigned code = length == 1 ? lead : lead & (0xFFU >> length);
    for (const char byte : character.substr(1)) code = code << 6U | (byte & 0x3FU);

    const bool is_accented =
        code >= 0xC0 && code <= 0xFF && (code | 0x20U) != 0xF0 && (code | 0x20U) != 0xFE;
    if (code <= ' ' || code == 0x7F) {
      result += ' ';
    } else if (code == '\'') {
      result += "\\symbol{13}";  // the upright one
    } else if (code < 0x80 &&
               std::string_view("\\{}$&#^_%~`").find(character) != std::string_view::npos) {
      result += fmt::format("\\symbol{{{}}}", code);
    } else if (code < 0x80 || is_accented) {
      result += character;
    } else {
      result += fmt::format("[U+{:04X}]", code);
    }
  }
  return result + '}';
}

bool is_sideways(const std::string& name) {
  return name.size() > widest_upright_name;
}

std::size_t width_of(const Game& game, std::size_t column) {
  const std::string& name = game.coordinates()[column];
  std::size_t width = is_sideways(name) ? 2 : name.size();
  for (const Tuple& tuple : game.tuples()) {
    width = std::max(width, fmt::formatted_size("{}", tuple[column]) + (tuple[column] < 0 ? 1 : 0));
  }
  return width * character_width;
}

std::size_t number_width(const Game& game) {
  return fmt::formatted_size("{}", game.tuples().size()) * character_width;
}

// 0 if there are no labels.
std::size_t label_width_of(const Game& game) {
  std::size_t longest = 0;
  for (const std::string& label : game.labels()) longest = std::max(longest, label.size());
  return longest == 0 ? 0 : std::min((longest + 4) * character_width, widest_label);
}

// The columns from `first` up to `end`. The rows are numbered, to match them across tables.
std::string table(const Game& game, std::size_t first, std::size_t end, std::size_t label_width) {
  const bool has_labels = label_width > 0;
  std::string text = fmt::format("\\begin{{longtable}}{{w{{r}}{{{}pt}}|", number_width(game));
  for (std::size_t column = first; column < end; ++column) {
    text += fmt::format("w{{r}}{{{}pt}}", width_of(game, column));
  }
  if (has_labels) text += fmt::format(R"(|>{{\raggedright\arraybackslash}}p{{{}pt}})", label_width);
  text += "}\n";
  for (std::size_t column = first; column < end; ++column) {
    const std::string& name = game.coordinates()[column];
    text += is_sideways(name) ? fmt::format(" & \\rotatebox{{90}}{{{}}}", typewritten(name))
                              : " & " + typewritten(name);
  }
  text += fmt::format("{} \\\\\n\\hline\n\\endhead\n", has_labels ? " & move" : "");
  for (std::size_t row = 0; row < game.tuples().size(); ++row) {
    text += std::to_string(row + 1);
    for (std::size_t column = first; column < end; ++column) {
      text += fmt::format(" & ${}$", game.tuples()[row][column]);
    }
    if (has_labels) text += " & " + typewritten(game.labels()[row]);
    text += " \\\\\n";
  }
  return text + "\\end{longtable}\n";
}

// A whole document for pdflatex, with the tuples as a table.
std::string write_latex(const Game& game) {
  std::string text(preamble);
  text +=
      fmt::format("A game with $k = {}$ and $|S| = {}$.\n", game.dimension(), game.tuples().size());
  for (const std::string& definition : game.definitions)
    text += fmt::format("Define {}.\n", typewritten(definition));
  if (!game.expect.empty()) {
    text += "Claim: the first player wins exactly when " + typewritten(game.expect);
    if (game.range)
      text += fmt::format(", for ${} \\le n \\le {}$", game.range->first, game.range->last);
    text += ".\n";
  }
  text += "\\small\n";

  // A game too wide for the page becomes several tables, each with the labels.
  const std::size_t label_width = label_width_of(game);
  const std::size_t room = line_width - number_width(game) - label_width - 2 * column_gap;
  for (std::size_t first = 0, end = 0; first < game.dimension(); first = end) {
    for (std::size_t used = 0; end < game.dimension(); ++end) {
      used += width_of(game, end) + column_gap;
      if (used > room && end > first) break;
    }
    text += table(game, first, end, label_width);
  }
  return text + "\\end{document}\n";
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
