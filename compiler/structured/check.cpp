// Each body is walked once, which leaves a summary of it. Calls are then judged by the summaries,
// so the time is linear however often a function would be inlined.
#include "compiler/structured/check.hpp"

#include <algorithm>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>

#include "compiler/syntax/check.hpp"
#include "compiler/syntax/foreign.hpp"
#include "runtime/claim/builtins.hpp"

namespace vecgame {
namespace {

using Kind = syntax::Statement::Kind;

struct Summary;

struct Call {
  Summary* callee = nullptr;
  std::size_t offset = 0;
  std::size_t depth = 0;  // the blocks and operations around it
  bool is_value_used = false;
};

struct Summary {
  const syntax::Function* function = nullptr;
  std::vector<Call> calls;
  std::vector<std::size_t> bare_returns;  // their offsets
  bool returns_value = false;
  bool reaches_end = false;
  std::size_t depth = 0;  // of the body; once visited, of the callees too
  std::size_t chain = 0;  // once visited, the calls in the longest chain from here
  bool is_visited = false;
};

class Checker {
 public:
  Checker(const Source& source, const Definitions& definitions, Diagnostics& diagnostics)
      : source_(source), definitions_(definitions), diagnostics_(diagnostics) {}

  void check(const syntax::Routines& routines) {
    for (const syntax::Function& function : routines.functions) summaries_.push_back({&function});
    main_ = &summaries_.emplace_back(Summary{&routines.main});
    for (Summary& summary : summaries_) declare_function(summary);
    for (Summary& summary : summaries_) summarise(summary);
    for (const Summary& summary : summaries_) check_results(summary);
    for (Summary& summary : summaries_) follow_calls(summary);
  }

 private:
  template <typename... Values>
  void error(std::size_t offset, fmt::format_string<Values...> format, Values&&... values) {
    diagnostics_.error(offset, fmt::format(format, std::forward<Values>(values)...));
  }

  void declare_function(Summary& summary) {
    const syntax::Name& name = summary.function->name;
    const auto [entry, is_new] = functions_.try_emplace(name.text, &summary);
    if (!is_new) {
      error(name.offset, "function '{}' is already declared on line {}", name.text,
            entry->second->function->line);
    }
  }

  void declare_variable(const syntax::Name& name, std::string_view kind) {
    const auto [entry, is_new] = scopes_.back().try_emplace(name.text, name.offset);
    if (!is_new) {
      error(name.offset, "{} '{}' is already declared on line {}", kind, name.text,
            source_.line_of(entry->second));
    }
  }

  void use_variable(const std::string& name, std::size_t offset, bool is_assigned = false) {
    if (std::ranges::any_of(scopes_, [&](const Scope& scope) { return scope.contains(name); })) {
      return;
    }
    std::vector<std::string> visible;
    for (const Scope& scope : scopes_) {
      for (const auto& [known, where] : scope) visible.emplace_back(known);
    }
    std::ranges::sort(visible);  // so that a tie is always broken the same way
    std::string hint = did_you_mean(name, visible);
    if (is_assigned) {
      hint += fmt::format("{} declare it with 'let {} = ...'", hint.empty() ? ";" : " Or", name);
    }
    error(offset, "unknown variable '{}'{}", name, hint);
  }

  // The parameters belong to the outermost block.
  void summarise(Summary& summary) {
    current_ = &summary;
    scopes_.assign(1, {});
    for (const syntax::Name& name : summary.function->parameters) {
      declare_variable(name, "parameter");
    }
    summary.reaches_end = check_statements(summary.function->body);
  }

  // This function and the next three return whether control can pass on to what follows.
  bool check_statements(const syntax::Block& block) {
    bool passes = true;
    for (const syntax::Statement& statement : block) passes = check_statement(statement) && passes;
    return passes;
  }

  bool check_block(const syntax::Block& block) {
    scopes_.emplace_back();
    const bool passes = check_statements(block);
    scopes_.pop_back();
    return passes;
  }

  bool check_loop(const syntax::Statement& loop) {
    const bool is_for = loop.kind == Kind::for_loop;
    has_break_.push_back(false);
    scopes_.emplace_back();
    if (is_for) declare_variable(loop.variable, "variable");
    check_block(loop.body);
    scopes_.pop_back();
    const bool has_break = has_break_.back();
    has_break_.pop_back();
    return is_for || has_break || loop.value->operation != Operation::number ||
           loop.value->value == 0;
  }

  bool check_statement(const syntax::Statement& statement) {
    if (statement.value) {
      check_expression(*statement.value, scopes_.size(), statement.kind != Kind::call);
    }
    if (statement.last) check_expression(*statement.last, scopes_.size(), true);
    switch (statement.kind) {
      case Kind::choose:
      case Kind::let: declare_variable(statement.variable, "variable"); return true;
      case Kind::assign:
      case Kind::update:
        use_variable(statement.variable.text, statement.variable.offset,
                     statement.kind == Kind::assign);
        return true;
      case Kind::call: return true;
      case Kind::if_else: {
        const bool body_passes = check_block(statement.body);
        return check_block(statement.otherwise) || body_passes;
      }
      case Kind::for_loop:
      case Kind::while_loop: return check_loop(statement);
      case Kind::break_loop:
      case Kind::continue_loop: check_jump(statement); break;
      case Kind::return_from: check_return(statement); break;
      case Kind::accept:
      case Kind::reject: break;
    }
    return false;
  }

  void check_jump(const syntax::Statement& jump) {
    const bool is_break = jump.kind == Kind::break_loop;
    if (has_break_.empty()) {
      error(jump.offset, "'{}' is outside any loop", is_break ? "break" : "continue");
    } else if (is_break) {
      has_break_.back() = true;
    }
  }

  void check_return(const syntax::Statement& statement) {
    if (current_ == main_) {
      error(statement.offset, "'main' cannot return; end it with 'accept' or 'reject'");
    } else if (statement.value) {
      current_->returns_value = true;
    } else {
      current_->bare_returns.push_back(statement.offset);
    }
  }

  void check_expression(const Expression& expression, std::size_t depth, bool is_value_used) {
    current_->depth = std::max(current_->depth, depth);
    if (is_quantifier(expression.operation)) return report_quantifier(expression);
    if (expression.operation == Operation::variable) {
      use_variable(expression.name, expression.offset);
    } else if (expression.operation == Operation::call) {
      if (Summary* callee = find_callee(expression)) {
        current_->calls.push_back({callee, expression.offset, depth, is_value_used});
      }
    } else if (expression.value > max_entry) {
      error(expression.offset, "this number is beyond the limit of 10^18");
    }
    for (const Expression& operand : expression.operands)
      check_expression(operand, depth + 1, true);
  }

  void report_quantifier(const Expression& quantifier) {
    const std::string range = fmt::format("{:.40} in A..B", quantifier.name);
    const std::string ours =
        quantifier.operation == Operation::sum
            ? fmt::format("add up in a loop, as in 'for {} {{ total += ... }}'", range)
            : fmt::format("write the statement '{} chooses {}', or a loop 'for {} {{ ... }}'",
                          quantifier.operation == Operation::exists ? "first" : "second", range,
                          range);
    error(quantifier.offset, "'{}' is only for claims; {}", sign_of(quantifier.operation), ours);
  }

  // Null unless the program defines it.
  Summary* find_callee(const Expression& call) {
    const auto entry = functions_.find(call.name);
    if (entry == functions_.end()) {
      const Builtin* builtin = find_builtin(call.name);
      builtin != nullptr ? check_arguments(call, builtin->arity) : report_unknown_function(call);
      return nullptr;
    }
    if (entry->second == main_) {
      error(call.offset, "'main' cannot be called");
      return nullptr;
    }
    check_arguments(call, entry->second->function->parameters.size());
    return entry->second;
  }

  void check_arguments(const Expression& call, std::size_t count) {
    if (call.operands.size() != count) {
      error(call.offset, "'{}' takes {} argument{}, not {}", call.name, count,
            count == 1 ? "" : "s", call.operands.size());
    }
  }

  void report_unknown_function(const Expression& call) {
    if (std::ranges::count(definitions_, call.name, &Definition::name) > 0) {
      return error(
          call.offset,
          "'define' is only for claims; write 'fn {}(...) {{ return ... }}' to call it here",
          call.name);
    }
    if (const std::string_view ours = syntax::in_place_of_function(call.name); !ours.empty())
      return error(call.offset, "unknown function '{}'; {}", call.name, ours);
    std::vector<std::string> names;
    for (const Summary& summary : summaries_) {
      if (&summary != main_) names.push_back(summary.function->name.text);
    }
    for (const Builtin& builtin : builtins()) names.emplace_back(builtin.name);
    error(call.offset, "unknown function '{}'{}", call.name, did_you_mean(call.name, names));
  }

  void check_results(const Summary& summary) {
    const auto& [name, offset] = summary.function->name;
    if (&summary == main_ && summary.reaches_end) {
      error(offset, "the end of 'main' can be reached; finish with 'accept' or 'reject'");
    }
    if (summary.returns_value) {
      if (summary.reaches_end) error(offset, "'{}' can reach its end without a 'return'", name);
      for (const std::size_t bare : summary.bare_returns) {
        error(bare, "this 'return' needs a value, since '{}' returns one elsewhere", name);
      }
    }
    for (const Call& call : summary.calls) {
      const Summary& callee = *call.callee;
      const bool comes_back = callee.reaches_end || !callee.bare_returns.empty();
      if (call.is_value_used && comes_back && !callee.returns_value) {
        error(call.offset, "'{}' does not return a value", callee.function->name.text);
      }
    }
  }

  // Walks the calls depth first. The first limit that is passed ends the check, since every caller
  // would pass it too.
  void follow_calls(Summary& summary) {
    if (summary.is_visited) return;
    path_.push_back(&summary);
    for (const Call& call : summary.calls) {
      if (std::ranges::count(path_, call.callee) > 0) {
        report_recursion(call);
        continue;
      }
      if (path_.size() <= max_call_depth) follow_calls(*call.callee);
      summary.chain = std::max(summary.chain, call.callee->chain + 1);
      summary.depth = std::max(summary.depth, call.callee->depth + call.depth);
      if (path_.size() + call.callee->chain > max_call_depth) {
        error(call.offset, "calls are nested more than {} deep", max_call_depth);
        diagnostics_.throw_errors();
      }
      if (summary.depth > max_total_depth) {
        error(call.offset, "blocks and operations are nested more than {} deep through this call",
              max_total_depth);
        diagnostics_.throw_errors();
      }
    }
    path_.pop_back();
    summary.is_visited = true;
  }

  void report_recursion(const Call& call) {
    std::string cycle;
    for (auto step = std::ranges::find(path_, call.callee); step != path_.end(); ++step) {
      cycle += (*step)->function->name.text + " -> ";
    }
    error(call.offset, "functions may not recurse: {}{}", cycle, call.callee->function->name.text);
  }

  using Scope = boost::unordered_flat_map<std::string_view, std::size_t>;  // names to their offsets

  const Source& source_;
  const Definitions& definitions_;
  Diagnostics& diagnostics_;
  std::vector<Summary> summaries_;
  boost::unordered_flat_map<std::string_view, Summary*> functions_;
  const Summary* main_ = nullptr;
  Summary* current_ = nullptr;
  std::vector<Scope> scopes_;         // one for each open block
  std::vector<bool> has_break_;       // one for each open loop
  std::vector<const Summary*> path_;  // the chain of calls being followed
};

void check_headers(const syntax::File& file, Diagnostics& diagnostics) {
  const auto refuse = [&](std::size_t offset, std::string_view form) {
    diagnostics.error(offset, fmt::format("{} cannot be used with 'main'", form));
  };
  if (!file.registers.empty()) refuse(file.registers.front().offset, "'registers'");
  if (file.escape) refuse(file.escape->offset, "'escape'");
  if (!file.start.target.text.empty()) refuse(file.start.offset, "'start'");
  if (!file.lemmas.empty()) refuse(file.lemmas.front().offset, "'lemma'");
  if (!file.states.empty()) refuse(file.states.front().name.offset, "states");
  check_expect(file, diagnostics);
  const syntax::Function& main = file.routines->main;
  if (main.parameters.size() != 1) {
    diagnostics.error(main.name.offset, "'main' takes one parameter, the input, as in 'main(n)'");
  }
}

}  // namespace

void check_routines(const syntax::File& file, const Source& source, Diagnostics& diagnostics) {
  check_headers(file, diagnostics);
  Checker(source, file.definitions, diagnostics).check(*file.routines);
  diagnostics.throw_errors();
}

}  // namespace vecgame
