#pragma once

#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <vecgame/text.hpp>

namespace vecgame {

// Gathers small pieces into few writes.
class Spool {
 public:
  explicit Spool(Writer write) : write_(std::move(write)) {}

  void add(char letter) { pending_.push_back(letter); }

  void add(std::string_view text) {
    pending_.append(text);
    if (pending_.size() >= bytes_per_write) flush();
  }

  void add_number(std::uint64_t number) {
    const fmt::format_int digits(number);
    add({digits.data(), digits.size()});
  }

  void flush() {
    if (pending_.size() > 0) write_({pending_.data(), pending_.size()});
    pending_.clear();
  }

 private:
  static constexpr std::size_t bytes_per_write = 1 << 16;

  Writer write_;
  fmt::memory_buffer pending_;
};

}  // namespace vecgame
