#include "runtime/base/source.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <tao/pegtl.hpp>
#include <vecgame/error.hpp>

#include "runtime/base/ascii.hpp"

namespace vecgame {
namespace {

constexpr std::size_t max_messages = 20;
// Of a longer line, only this many bytes on each side of the caret are shown.
constexpr std::size_t excerpt_reach = 100;

bool starts_character(char byte) {
  return (byte & 0xC0) != 0x80;
}

// NUL counts as invalid, because UTF-16 without a byte-order mark is otherwise valid UTF-8.
std::size_t valid_utf8_length(const std::string& text) {
  namespace pegtl = tao::pegtl;
  pegtl::memory_input<pegtl::tracking_mode::lazy> input(text, "");
  pegtl::parse<pegtl::star<pegtl::utf8::not_one<0>>>(input);
  return text.size() - input.size();
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const bool same = ascii::lower(letter) == ascii::lower(to[i - 1]);
      const std::size_t best = std::min({row[i] + 1, row[i - 1] + 1, diagonal + (same ? 0 : 1)});
      diagonal = std::exchange(row[i], best);
    }
  }
  return row.back();
}

}  // namespace

Source::Source(std::string_view name, std::string_view text) : name_(name), line_starts_{0} {
  if (text.size() > max_source_bytes) {
    throw Error(fmt::format("{}: the file is larger than the limit of {} MB", name,
                            max_source_bytes >> 20));
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  text_ = ascii::replaced(text, {{"\r\n", "\n"}, {"\r", "\n"}});
  for (std::size_t offset = 0; offset < text_.size(); ++offset) {
    if (text_[offset] == '\n') line_starts_.push_back(offset + 1);
  }
  if (const std::size_t valid = valid_utf8_length(text_); valid < text_.size()) {
    throw Error(fmt::format("{}:{}: error: this is not UTF-8 text; save the file as UTF-8", name,
                            line_of(valid)));
  }
}

std::size_t Source::line_of(std::size_t offset) const {
  return std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin();
}

std::string Source::line_text(std::size_t line) const {
  const std::string_view rest = std::string_view(text_).substr(line_starts_[line - 1]);
  return ascii::trimmed(rest.substr(0, rest.find('\n')));
}

std::string Source::render(std::size_t offset, std::string_view kind,
                           std::string_view message) const {
  offset = std::min(offset, text_.size());
  const std::size_t line = line_of(offset);
  const std::size_t start = line_starts_[line - 1];
  const std::size_t end = std::min(text_.find('\n', offset), text_.size());
  const auto characters_from = [&](std::size_t from) {
    return std::ranges::count_if(std::string_view(text_).substr(from, offset - from),
                                 starts_character);
  };

  std::size_t from = offset - std::min(offset - start, excerpt_reach);
  std::size_t to = std::min(end, offset + excerpt_reach);
  while (from < offset && !starts_character(text_[from])) ++from;
  while (to < end && !starts_character(text_[to])) ++to;
  std::string excerpt = text_.substr(from, to - from);
  std::ranges::replace_if(excerpt, ascii::is_control, ' ');
  return fmt::format("{}:{}:{}: {}: {}\n  {}\n  {:>{}}", name_, line, characters_from(start) + 1,
                     kind, message, excerpt, '^', characters_from(from) + 1);
}

void Source::fail(std::size_t offset, std::string_view message) const {
  throw Error(render(offset, "error", message));
}

void Diagnostics::error(std::size_t offset, std::string_view message) {
  errors_.emplace_back(offset, source_.render(offset, "error", message));
  if (errors_.size() >= max_messages) throw_errors();
}

void Diagnostics::warning(std::size_t offset, std::string_view message) {
  if (warnings_.size() < max_messages) {
    warnings_.push_back(source_.render(offset, "warning", message));
  }
}

void Diagnostics::throw_errors() const {
  if (errors_.empty()) return;
  auto sorted = errors_;
  std::ranges::sort(sorted);
  std::string all;
  for (const auto& [offset, message] : sorted) all += (all.empty() ? "" : "\n") + message;
  if (errors_.size() >= max_messages) all += fmt::format("\nstopped after {} errors", max_messages);
  throw Error(all);
}

std::string did_you_mean(std::string_view name, std::span<const std::string> candidates) {
  constexpr std::size_t longest_compared = 64;
  if (name.size() > longest_compared) return "";
  const std::string* closest = nullptr;
  std::size_t bound = (name.size() + 1) / 3 + 1;
  for (const std::string& candidate : candidates) {
    if (candidate.size() > longest_compared) continue;
    if (const std::size_t distance = edit_distance(name, candidate); distance < bound) {
      closest = &candidate;
      bound = distance;
    }
  }
  return closest != nullptr ? fmt::format("; did you mean '{}'?", *closest) : "";
}

}  // namespace vecgame
