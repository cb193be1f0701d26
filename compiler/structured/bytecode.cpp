#include "compiler/structured/bytecode.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace vecgame::bytecode {
namespace {

bool has_operation(const Expression& tree, Operation operation) {
  return tree.operation == operation || std::ranges::any_of(tree.operands, [&](const auto& each) {
           return has_operation(each, operation);
         });
}

class Translator {
  using Kind = syntax::Statement::Kind;

 public:
  explicit Translator(Code& code) : code_(code) {
    for (std::size_t i = 0; i < code.functions.size(); ++i)
      functions_[code.functions[i].function->name.text] = i;
  }

  void translate(Entry& entry) {
    function_ = entry.function;
    scope_ = none;
    for (const syntax::Name& parameter : function_->parameters) declare(parameter.text);
    entry.start = code_.instructions.size();
    entry.scope = scope_;
    block(function_->body);
    statement_ = nullptr;
    emit({Op::push});
    emit({Op::leave});
  }

 private:
  std::size_t emit(Instruction instruction) {
    instruction.statement = statement_;
    instruction.function = function_;
    instruction.scope = scope_;
    instruction.loop = loop_;
    code_.instructions.push_back(instruction);
    return code_.instructions.size() - 1;
  }

  // Makes the jump lead to the next instruction.
  void land(std::size_t jump) { code_.instructions[jump].index = code_.instructions.size(); }

  std::size_t height(std::size_t scope) const {
    return scope == none ? 0 : code_.slots[scope].position + 1;
  }

  void declare(std::string_view name) {
    code_.slots.push_back({name, height(scope_), scope_});
    scope_ = code_.slots.size() - 1;
  }

  void return_to(std::size_t scope) {
    if (std::exchange(scope_, scope) != scope) emit({Op::keep, height(scope)});
  }

  void block(const syntax::Block& statements) {
    const std::size_t outer = scope_;
    const syntax::Statement* owner = statement_;
    for (const syntax::Statement& each : statements) {
      statement_ = &each;
      const bool is_loop = each.kind == Kind::while_loop || each.kind == Kind::for_loop;
      is_loop ? loop(each) : statement(each);
    }
    statement_ = owner;
    return_to(outer);
  }

  void statement(const syntax::Statement& statement) {
    emit({Op::count});
    if (statement.value) expression(*statement.value);
    switch (statement.kind) {
      case Kind::choose: expression(*statement.last); [[fallthrough]];
      case Kind::let:
        declare(statement.variable.text);
        emit({statement.kind == Kind::let ? Op::declare : Op::choose});
        break;
      case Kind::assign:
      case Kind::update:
        emit({Op::store, code_.position_of(statement.variable.text, scope_)});
        break;
      case Kind::if_else: {
        const std::size_t to_otherwise = emit({Op::test});
        block(statement.body);
        const std::size_t to_end = emit({Op::jump});
        land(to_otherwise);
        block(statement.otherwise);
        land(to_end);
        break;
      }
      case Kind::break_loop:
      case Kind::continue_loop:
        emit({Op::note});
        emit({Op::keep, height(code_.loops[loop_].scope)});
        if (statement.kind == Kind::break_loop) breaks_.push_back(code_.instructions.size());
        emit({Op::jump, head_});
        break;
      case Kind::return_from:
        if (!statement.value) emit({Op::push});
        emit({Op::leave});
        break;
      case Kind::call: emit({Op::keep, height(scope_)}); break;
      case Kind::accept: emit({Op::accept}); break;
      case Kind::reject: emit({Op::reject}); break;
      case Kind::while_loop:
      case Kind::for_loop: break;
    }
  }

  void loop(const syntax::Statement& statement) {
    const std::size_t outer_scope = scope_;
    const bool is_for = statement.kind == Kind::for_loop;
    if (is_for) {
      expression(*statement.value);
      expression(*statement.last);
      declare("");
      declare("");
    }
    code_.loops.push_back({&statement, scope_, loop_});
    loop_ = code_.loops.size() - 1;
    emit({Op::enter_loop});
    const std::size_t outer_head = std::exchange(head_, emit({Op::count}));
    std::vector<std::size_t> outer_breaks = std::exchange(breaks_, {});
    emit({Op::round});
    is_for ? declare(statement.variable.text) : expression(*statement.value);
    breaks_.push_back(emit({is_for ? Op::advance : Op::test}));
    block(statement.body);
    return_to(code_.loops[loop_].scope);
    emit({Op::jump, head_});
    for (const std::size_t jump : breaks_) land(jump);
    breaks_ = std::move(outer_breaks);
    head_ = outer_head;
    loop_ = code_.loops[loop_].outer;
    return_to(outer_scope);
  }

  void expression(const Expression& tree) {
    const std::vector<Expression>& operands = tree.operands;
    if (has_operation(tree, Operation::power) && !has_operation(tree, Operation::call)) {
      emit({.op = Op::wide, .expression = &tree});
      return;
    }
    switch (tree.operation) {
      case Operation::number:
        emit({.op = Op::push, .value = static_cast<Value>(tree.value)});
        break;
      case Operation::variable: emit({Op::load, code_.position_of(tree.name, scope_)}); break;
      case Operation::call: call(tree); break;
      case Operation::logical_not: compare_with_0(operands[0], Operation::equal); break;
      case Operation::logical_and:
      case Operation::logical_or: {
        const bool is_or = tree.operation == Operation::logical_or;
        compare_with_0(operands[0], is_or ? Operation::equal : Operation::not_equal);
        const std::size_t to_short_cut = emit({Op::jump_if_0});
        compare_with_0(operands[1], Operation::not_equal);
        const std::size_t to_end = emit({Op::jump});
        land(to_short_cut);
        emit({.op = Op::push, .value = is_or ? 1U : 0U});
        land(to_end);
        break;
      }
      default:
        expression(operands[0]);
        expression(operands[1]);
        emit({.op = Op::apply, .operation = tree.operation});
    }
  }

  void compare_with_0(const Expression& tree, Operation comparison) {
    expression(tree);
    emit({Op::push});
    emit({.op = Op::apply, .operation = comparison});
  }

  void call(const Expression& tree) {
    const auto own = functions_.find(tree.name);
    if (own != functions_.end()) {
      emit({Op::push});
      emit({Op::push});
    }
    for (const Expression& argument : tree.operands) expression(argument);
    if (own != functions_.end()) {
      emit({Op::call, own->second});
    } else {
      emit({Op::builtin, static_cast<std::size_t>(find_builtin(tree.name) - builtins().data())});
    }
  }

  Code& code_;
  std::map<std::string_view, std::size_t> functions_;
  const syntax::Function* function_ = nullptr;
  const syntax::Statement* statement_ = nullptr;
  std::size_t scope_ = none;
  std::size_t loop_ = none;
  std::size_t head_ = 0;             // of that loop
  std::vector<std::size_t> breaks_;  // the jumps out of it
};

}  // namespace

Code::Code(const syntax::Routines& routines) : functions{{&routines.main}} {
  for (const syntax::Function& function : routines.functions) functions.push_back({&function});
  Translator translator(*this);
  for (Entry& entry : functions) translator.translate(entry);
}

std::size_t Code::position_of(std::string_view name, std::size_t scope) const {
  while (slots[scope].name != name) scope = slots[scope].below;
  return slots[scope].position;
}

}  // namespace vecgame::bytecode
