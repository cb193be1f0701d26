#include "runtime/formats/write_latex.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

namespace vecgame::formats {
namespace {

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

}  // namespace

std::string write_latex(const Game& game) {
  std::string text(preamble);
  text +=
      fmt::format("A game with $k = {}$ and $|S| = {}$.\n", game.dimension(), game.tuples().size());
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

}  // namespace vecgame::formats
