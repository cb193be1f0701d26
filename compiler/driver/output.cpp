#include "compiler/driver/output.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include <absl/strings/ascii.h>
#include <unistd.h>

namespace vecgame {
namespace {

namespace filesystem = std::filesystem;

[[noreturn]] void fail_to_write(std::string_view name, int error) {
  throw Error(fmt::format("cannot write {}: {}", name, std::strerror(error)));
}

// Returns errno, or 0.
int write_whole(const filesystem::path& path, const char* mode, std::string_view contents) {
  std::FILE* file = std::fopen(path.c_str(), mode);
  if (file == nullptr) return errno;
  const bool is_written = std::fwrite(contents.data(), 1, contents.size(), file) == contents.size();
  const int error = is_written ? 0 : errno;
  return std::fclose(file) == 0 ? error : errno;
}

}  // namespace

void write_output(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    fail_to_write("to standard output", errno);
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    fail_to_write("to standard output", errno);
}

void note(std::string_view line) {
  std::fflush(stdout);  // keeps the order on a terminal; flush_output() reports any failure
  std::fputs(fmt::format("{}\n", line).c_str(), stderr);
}

void write_file(const std::string& path, std::string_view contents) {
  if (path == "-") return write_output(contents);
  std::error_code ignored;
  const filesystem::file_status status = filesystem::status(path, ignored);
  // A device or a pipe cannot be replaced, and a folder fails here with the right message.
  if (filesystem::exists(status) && !filesystem::is_regular_file(status)) {
    if (const int error = write_whole(path, "wb", contents)) fail_to_write(path, error);
    return;
  }
  const bool replaces = filesystem::exists(status);
  if (replaces && access(path.c_str(), W_OK) != 0) fail_to_write(path, errno);
  const filesystem::path target = replaces ? filesystem::canonical(path) : filesystem::path(path);
  const filesystem::path draft = target.parent_path() / fmt::format(".vecgame-{}.tmp", getpid());
  int error = write_whole(draft, "wbx", contents);
  if (error == 0 && replaces) filesystem::permissions(draft, status.permissions(), ignored);
  if (error == 0 && std::rename(draft.c_str(), target.c_str()) != 0) error = errno;
  if (error == 0) return;
  filesystem::remove(draft, ignored);
  fail_to_write(path, error);
}

std::string output_path(const Arguments& arguments) {
  return arguments.has("--output") ? arguments.text("--output") : "-";
}

std::string extension_of(const std::string& path) {
  return absl::AsciiStrToLower(filesystem::path(path).extension().string());
}

}  // namespace vecgame
