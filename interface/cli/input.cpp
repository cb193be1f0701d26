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
InputFile read_file(const std::string& path) {
  if (path == "-") return {"<stdin>", read_stream(stdin, "standard input", max_source_bytes)};
  const OpenFile file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) fail_to_read(path);
  return {path, read_stream(file.get(), path, max_source_bytes)};
}

std::optional<Encoding> read_encoding(const Arguments& arguments) {
  return arguments.choice<std::optional<Encoding>>("--encoding", std::nullopt,
                                                   {{"packed", Encoding::packed},
                                                    {"one-hot", Encoding::one_hot},
                                                    {"minimal", Encoding::minimal}});
}

LoadedGame load_game(const Arguments& arguments) {
  return load_game(arguments, read_file(arguments.text("FILE")), nullptr);
}

LoadedGame load_game(const Arguments& arguments, const InputFile& file, SourceTuples* source_tuples) {
  const std::optional<Encoding> encoding = read_encoding(arguments);
  if (encoding && !file.holds_program())
    throw Error(fmt::format("--encoding needs a program, and {} holds tuples", file.name));
  return load_game(terminal(arguments), file, encoding, source_tuples);
}

}  // namespace vecgame
