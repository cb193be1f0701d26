// The positions whose search ended without an answer, because of a cycle or a bound.
//
// Such a position waits for its open children. When one of them is settled, that is passed on,
// as in retrograde analysis, so nothing is ever cached as a draw while it could still be won.
#pragma once

#include <cassert>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "runtime/engines/search/position_table.hpp"

namespace vecgame {

template <std::size_t Words>
class WaitingRoom {
 public:
  explicit WaitingRoom(PositionTable<Words>& table) : table_(table) {}

  // `open_children` are not yet settled. `drawn` and `escapes` tell of a move to a draw and of a
  // move out of bounds; with either, the position can never turn out lost.
  void enter(const Key<Words>& key, const std::vector<Key<Words>>& open_children, bool drawn,
             bool escapes) {
    const std::size_t waiter = number(key);
    nodes_[waiter].unwon_children = open_children.size() + (drawn || escapes ? 1 : 0);
    if (escapes) escapers_.push_back(waiter);
    for (const Key<Words>& child : open_children) {
      table_.set(child, Status::watched);
      nodes_[number(child)].parents.push_back(waiter);
    }
    edges_ += open_children.size();
  }

  // Called when a watched position has been won or lost.
  void announce(const Key<Words>& key, Status status) {
    assert(status == Status::win || status == Status::loss);
    std::vector<std::size_t> settled{number(key)};
    nodes_[settled[0]].status = status;
    while (!settled.empty()) {
      const Node& child = nodes_[settled.back()];
      settled.pop_back();
      for (const std::size_t index : child.parents) {
        Node& parent = nodes_[index];
        if (parent.status != Status::open) continue;
        assert(parent.unwon_children > 0);
        if (child.status == Status::win && --parent.unwon_children > 0) continue;
        parent.status = child.status == Status::win ? Status::loss : Status::win;
        table_.set(parent.key, parent.status);
        settled.push_back(index);
      }
    }
  }

  // Empties the room. If the search is `complete`, a waiter from which open play cannot go out of
  // bounds is drawn. Returns the waiters that have a move out of bounds.
  std::vector<Key<Words>> close(bool complete) {
    std::vector<Key<Words>> at_bound;
    std::erase_if(escapers_, [&](auto index) { return nodes_[index].status != Status::open; });
    at_bound.reserve(escapers_.size());
    for (const std::size_t index : escapers_) at_bound.push_back(nodes_[index].key);
    while (!escapers_.empty()) {
      Node& node = nodes_[escapers_.back()];
      escapers_.pop_back();
      if (node.status != Status::open) continue;
      node.status = Status::unseen;
      escapers_.insert(escapers_.end(), node.parents.begin(), node.parents.end());
    }
    for (const Node& node : nodes_) {
      if (is_settled(node.status)) continue;
      table_.set(node.key, complete && node.status == Status::open ? Status::draw : Status::unseen);
    }
    nodes_ = decltype(nodes_)();
    if (!numbers_.empty()) numbers_ = decltype(numbers_)();
    edges_ = 0;
    return at_bound;
  }

  // With room for each container to double.
  std::size_t bytes() const {
    return 3 * (nodes_.capacity() * sizeof(Node) +
                numbers_.bucket_count() * (sizeof(Key<Words>) + 9)) +
           edges_ * 32;
  }

 private:
  struct Node {
    Key<Words> key;
    Status status = Status::open;
    std::size_t unwon_children = 0;
    std::vector<std::size_t> parents;
  };

  std::size_t number(const Key<Words>& key) {
    const auto [entry, is_new] = numbers_.try_emplace(key, nodes_.size());
    if (is_new) nodes_.push_back({key});
    return entry->second;
  }

  PositionTable<Words>& table_;
  std::vector<Node> nodes_;
  boost::unordered_flat_map<Key<Words>, std::size_t, SameKey<Words>, SameKey<Words>> numbers_;
  std::vector<std::size_t> escapers_;
  std::size_t edges_ = 0;
};

}  // namespace vecgame
