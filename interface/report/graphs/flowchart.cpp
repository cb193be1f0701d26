#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/ranges.h>
#include <vecgame/error.hpp>

#include "interface/report/graphs/pictures.hpp"
#include "interface/report/graphs/symbols.hpp"
#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

class Flowchart {
  using Kind = syntax::Statement::Kind;
  using Statements = std::span<const syntax::Statement>;
  // Arrows that have left their shapes, and lead to whatever is done next.
  using PendingArrows = std::vector<Diagram::Arrow>;

 public:
  Flowchart(Diagram& diagram, const Source& source) : diagram_(diagram), source_(source) {}

  void draw(const syntax::Function& function) {
    std::vector<std::string_view> parameters;
    parameters.reserve(function.parameters.size());
    for (const syntax::Name& parameter : function.parameters) parameters.push_back(parameter.text);
    const std::string heading =
        fmt::format("{}({})", function.name.text, fmt::join(parameters, ", "));
    DotAttributes attributes = step_attributes({{function.line, wrapped(heading, width)}}, "box",
                                               palette::grey, palette::pale_grey);
    attributes.emplace_back("fontname", "Helvetica-Bold");
    PendingArrows pending;
    pending = {{add(pending, std::move(attributes))}};
    draw(function.body, pending);
    if (!pending.empty()) add(pending, exit_attributes("return"));
  }

  bool has_choices() const { return has_choices_; }

 private:
  static constexpr std::size_t width = 40;

  struct Loop {
    std::size_t test;
    PendingArrows breaks;
  };

  static bool is_plain(const syntax::Statement& statement) {
    const Kind kind = statement.kind;
    return kind == Kind::let || kind == Kind::assign || kind == Kind::update || kind == Kind::call;
  }

  static bool is_one_shape(Statements block) {
    if (block.size() != 1) return !block.empty() && std::ranges::all_of(block, is_plain);
    const Kind kind = block[0].kind;
    return kind != Kind::if_else && kind != Kind::while_loop && kind != Kind::for_loop;
  }

  static DotAttributes step_attributes(Listing lines, const char* shape, const char* colour,
                                       const char* fill) {
    return {{"label", std::move(lines)}, {"shape", shape},    {"style", "filled"},
            {"color", colour},           {"fillcolor", fill}, {"height", "0.3"},
            {"margin", "0.08,0.03"}};
  }

  static DotAttributes exit_attributes(DotValue label) {
    return {{"label", std::move(label)}, {"shape", "box"},  {"style", "rounded"},
            {"color", palette::grey},    {"height", "0.3"}, {"margin", "0.1,0.03"}};
  }

  // No expression holds a character that ends a statement or opens its block.
  Listing listing(Statements statements) const {
    Listing lines;
    for (const syntax::Statement& statement : statements) {
      const std::string_view rest = std::string_view(source_.text()).substr(statement.offset);
      const std::string text = ascii::trimmed(rest.substr(0, rest.find_first_of("\n#;{}")));
      lines.emplace_back(statement.line, wrapped(ascii::replaced(text, {{"\t", " "}}), width));
    }
    return lines;
  }

  void connect(PendingArrows& pending, std::size_t shape) {
    for (Diagram::Arrow& arrow : pending) {
      arrow.to = shape;
      diagram_.arrows.push_back(std::move(arrow));
    }
    pending.clear();
  }

  std::size_t add(PendingArrows& pending, DotAttributes attributes) {
    const std::size_t shape =
        diagram_.add(std::to_string(diagram_.shapes.size()), std::move(attributes));
    connect(pending, shape);
    return shape;
  }

  // A run of plain statements shares one box.
  void draw(Statements block, PendingArrows& pending) {
    while (!block.empty()) {
      const auto run =
          static_cast<std::size_t>(std::ranges::find_if_not(block, is_plain) - block.begin());
      if (run > 0) {
        pending = {{add(
            pending, step_attributes(listing(block.first(run)), "box", palette::grey, "white"))}};
      } else {
        draw_control(block[0], pending);
      }
      block = block.subspan(std::max<std::size_t>(run, 1));
    }
  }

  void draw_control(const syntax::Statement& statement, PendingArrows& pending) {
    Listing line = listing({&statement, 1});
    const Kind kind = statement.kind;
    if (kind == Kind::if_else) {
      draw_if(statement,
              add(pending,
                  step_attributes(std::move(line), "hexagon", palette::blue, palette::pale_blue)),
              pending);
    } else if (kind == Kind::choose) {
      ByPlayer<bool> turn;
      turn[statement.chooser] = true;
      const TurnSymbol symbol = symbol_of(turn);
      pending = {{add(
          pending, step_attributes(std::move(line), "parallelogram", symbol.colour, symbol.fill))}};
      has_choices_ = true;
    } else if (kind == Kind::while_loop || kind == Kind::for_loop) {
      draw_loop(statement,
                add(pending, step_attributes(std::move(line), "hexagon", palette::orange,
                                             palette::pale_orange)),
                pending);
    } else if (kind == Kind::accept || kind == Kind::reject) {
      add(pending, ending_attributes(kind == Kind::accept ? Ending::accept : Ending::reject,
                                     std::move(line)));
    } else {
      const std::size_t shape = add(pending, exit_attributes(std::move(line)));
      if (kind == Kind::break_loop) loops_.back().breaks.push_back({shape});
      if (kind == Kind::continue_loop) diagram_.arrows.push_back({shape, loops_.back().test});
    }
  }

  void draw_if(const syntax::Statement& statement, std::size_t test, PendingArrows& pending) {
    PendingArrows taken{
        {.from = test, .label = "yes", .is_sideways = is_one_shape(statement.body)}};
    draw(statement.body, taken);
    pending = {{.from = test, .label = "no"}};
    draw(statement.otherwise, pending);
    pending.insert(pending.end(), taken.begin(), taken.end());
  }

  void draw_loop(const syntax::Statement& statement, std::size_t test, PendingArrows& pending) {
    const bool is_for = statement.kind == Kind::for_loop;
    const bool is_endless = !is_for && statement.value &&
                            statement.value->operation == Operation::number &&
                            statement.value->value != 0;
    loops_.push_back({test});
    pending = {{.from = test, .label = is_endless ? "" : is_for ? "next" : "yes"}};
    draw(statement.body, pending);
    connect(pending, test);
    pending = std::move(loops_.back().breaks);
    loops_.pop_back();
    if (is_endless) return;
    pending.push_back({.from = test, .label = is_for ? "done" : "no"});
    // What follows the loop goes below it, as in the source.
    pending.push_back({.from = diagram_.shapes.size() - 1, .is_hidden = true});
  }

  Diagram& diagram_;
  const Source& source_;
  std::vector<Loop> loops_;  // those that are open, the innermost last
  bool has_choices_ = false;
};

}  // namespace

std::string flowchart(const syntax::Routines& routines, const Source& source,
                      std::size_t max_shapes, const GraphLimits& limits) {
  Diagram diagram{
      .name = "flowchart",
      .legend = {"Small numbers are source lines.",
                 ending_legend(Ending::accept) + "   " + ending_legend(Ending::reject)}};
  diagram.is_in_order = true;
  Flowchart chart(diagram, source);
  chart.draw(routines.main);
  for (const syntax::Function& function : routines.functions) chart.draw(function);
  if (chart.has_choices())
    diagram.legend.emplace_back("A slanted box is a choice. An empty range loses.");
  if (diagram.shapes.size() > max_shapes) {
    throw Error(fmt::format("the flowchart has {} shapes; the limit for a graph is {}",
                            diagram.shapes.size(), max_shapes));
  }
  // More functions than fit side by side go in rows.
  if (const std::size_t count = routines.functions.size() + 1; count > 3) {
    diagram.layout = {{"pack", "16"},
                      {"packmode", fmt::format("array_it{}", std::ceil(std::sqrt(count)))}};
  }
  return diagram.to_dot(limits);
}

}  // namespace vecgame
