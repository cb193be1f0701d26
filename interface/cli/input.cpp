#include "interface/cli/input.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "interface/cli/terminal.hpp"
#include "runtime/base/source.hpp"

namespace vecgame {

namespace {

[[noreturn]] void fail_to_read(std::string_view name) {
  throw Error(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
}

}  // namespace

std::string read_stream(std::FILE* stream, std::string_view name, std::size_t enough) {
  std::string text;
  std::array<char, 1 << 16> buffer{};
  while (std::feof(stream) == 0 && text.size() <= enough) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream);
    if (std::ferror(stream) != 0) fail_to_read(name);
    text.append(buffer.data(), count);
  }
  return text;
}

// Source refuses a text past the limit, so there is no need to read the rest of it.
Text read_file(const std::string& path) {
  if (path == "-") return {read_stream(stdin, "standard input", max_source_bytes), "<stdin>"};
  const OpenFile file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) fail_to_read(path);
  return {read_stream(file.get(), path, max_source_bytes), path};
}

LoadRequest read_source(const Arguments& arguments, const std::string& parameter) {
  std::optional<Encoding> encoding;
  if (arguments.has("--encoding"))
    encoding = choose("--encoding", arguments.text("--encoding"), encoding_choices);
  LoadRequest request{read_file(arguments.text(parameter)), encoding, warn};
  if (encoding && !request.holds_program())
    throw Error(fmt::format("--encoding needs a program, and {} holds tuples", request.file.name));
  return request;
}

}  // namespace vecgame
