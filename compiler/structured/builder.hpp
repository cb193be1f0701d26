// Appends nodes to a flow graph, like an assembler.
#pragma once

#include <string>
#include <utility>

#include <fmt/format.h>
#include <vecgame/error.hpp>

#include "compiler/structured/flow.hpp"

namespace vecgame::flow {

// Every call is inlined, so a short program can be exponentially large.
inline constexpr std::size_t max_nodes = 100'000;

class Builder {
 public:
  std::size_t line = 0;  // the source line of the nodes that follow

  Graph finish() && { return std::move(graph_); }

  Register new_register(std::string name = "") {
    graph_.registers.push_back(std::move(name));
    return graph_.registers.size() - 1;
  }

  Label new_label() {
    if (graph_.nodes.size() == max_nodes) {
      throw Error(fmt::format("with its calls inlined, the program passes the limit of {} steps",
                              max_nodes));
    }
    graph_.nodes.emplace_back();
    return graph_.nodes.size() - 1;
  }

  // Falls through to the label, and goes on from there.
  void place(Label label) {
    jump(label);
    here_ = label;
  }

  Label place_new_label() {
    const Label label = new_label();
    place(label);
    return label;
  }

  // What follows a jump or an ending is dead, up to the next label.
  void jump(Label label) {
    const Label from = here_;
    emit({});
    graph_.nodes[from].next = label;
  }

  void end(Node::Kind kind) { emit({kind}); }
  void add(Amounts amounts) { emit({.give = std::move(amounts)}); }

  void attempt(Amounts take, Amounts give, Label otherwise) {
    emit({.take = std::move(take), .give = std::move(give), .otherwise = otherwise});
  }

  // Repeats a step for as long as it can be paid.
  void repeat(Amounts take, Amounts give) {
    const Label again = place_new_label();
    const Label done = new_label();
    attempt(std::move(take), std::move(give), done);
    jump(again);
    place(done);
  }

  void transfer(Register source, Amounts give) {
    emit({Node::Kind::transfer, {{source, 1}}, std::move(give)});
  }

  void clear(Register source) { transfer(source, {}); }

  // Undoes a division that has left its remainder in `place`.
  void rebuild(Register place, Register quotient, std::int64_t divisor) {
    emit({.kind = Node::Kind::transfer,
          .take = {{quotient, 1}},
          .give = {{place, divisor}},
          .rebuilds = true});
  }

  void choose(Player player, Register source, Amounts give) {
    emit({.kind = Node::Kind::choice,
          .take = {{source, 1}},
          .give = std::move(give),
          .chooser = player});
  }

 private:
  void emit(Node node) {
    node.line = line;
    node.next = new_label();
    const Label from = std::exchange(here_, node.next);
    graph_.nodes[from] = std::move(node);
  }

  Graph graph_{.nodes = {Node{}}};
  Label here_ = 0;
};

}  // namespace vecgame::flow
