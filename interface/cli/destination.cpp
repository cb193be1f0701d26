#include "interface/cli/destination.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <charconv>
#include <climits>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <random>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "interface/cli/graphviz.hpp"
#include "interface/cli/terminal.hpp"
#include "runtime/base/ascii.hpp"
#include "runtime/base/printable.hpp"

namespace vecgame {
namespace {

namespace filesystem = std::filesystem;

constexpr int max_links = 40;

// The name of the draft that is being written. It is never freed, so a signal can always read it.
std::array<char, PATH_MAX> draft_name{};
std::atomic<bool> has_draft = false;
std::atomic<bool> is_saving_draft = false;

bool is_same_file(const filesystem::path& one, const filesystem::path& other) {
  std::error_code ignored;
  return filesystem::is_regular_file(one, ignored) && filesystem::equivalent(one, other, ignored);
}

// Whether writing `output` would change the file `input`. "-" is a standard stream.
bool overwrites(const std::string& output, const std::string& input) {
  return is_same_file(output == "-" ? "/dev/fd/1" : output, input == "-" ? "/dev/fd/0" : input);
}

// The name is noted before the file is made, so that no signal can come between the two. Returns
// null, with errno, if it fails.
std::FILE* open_draft(const std::string& name, mode_t mode) {
  draft_name[name.copy(draft_name.data(), draft_name.size() - 1)] = '\0';
  has_draft = true;
  const int descriptor = open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  has_draft = descriptor != -1;
  return descriptor == -1 ? nullptr : fdopen(descriptor, "wb");
}

// Only root may give a file away, but its owner may give it to any group that they are in. The
// permissions come last, since a change of owner clears some. Returns whether both were kept.
bool copy_ownership(const struct stat& old, int descriptor) {
  const bool has_group = fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
  const bool has_owner = fchown(descriptor, old.st_uid, static_cast<gid_t>(-1)) == 0;
  fchmod(descriptor, old.st_mode & 07777);
  return has_group && has_owner;
}

// Some file systems have no way to flush a file, which is no reason to refuse the output.
bool flush_to_disk(int descriptor) {
  return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

// Where a name leads: to a stream that is already open, to a device or a pipe, or to a plain file.
class Destination {
 public:
  explicit Destination(const std::string& name) : name_(name), target_(name) {
    if (name == "-") target_ = "/dev/fd/1";
    std::error_code error;
    for (int links = 0; links < max_links && !find_descriptor(); ++links) {
      if (!filesystem::is_symlink(target_, error)) break;
      target_ = target_.parent_path() / filesystem::read_symlink(target_);
    }
    if (descriptor_) return;
    status_ = filesystem::status(target_, error);
    if (!filesystem::status_known(status_) || name.empty()) fail_to_write(name_, error.value());
  }

  bool is_stream() const { return descriptor_.has_value(); }

  // Only a device such as /dev/null can take two outputs and lose nothing.
  bool clashes_with(const Destination& other) const {
    if (descriptor_ && descriptor_ == other.descriptor_) return true;
    if (descriptor_ || filesystem::exists(status_)) return is_same_file(target_, other.target_);
    std::error_code ignored;
    return target_.filename() == other.target_.filename() &&
           filesystem::equivalent(folder(), other.folder(), ignored);
  }

  void check() const {
    if (descriptor_) {
      const int flags = fcntl(*descriptor_, F_GETFL);
      if (flags == -1 || (flags & O_ACCMODE) == O_RDONLY) fail_to_write(name_, EBADF);
      return;
    }
    if (filesystem::is_directory(status_)) fail_to_write(name_, EISDIR);
    if (filesystem::exists(status_) && access(target_.c_str(), W_OK) != 0)
      fail_to_write(name_, errno);
    if (is_plain()) const OutputFile trial(name_);
  }

  bool is_plain() const {
    return !descriptor_ && (!filesystem::exists(status_) || filesystem::is_regular_file(status_));
  }

  const filesystem::path& target() const { return target_; }

  // The name is random, so that a draft which a killed process left behind is not in the way.
  filesystem::path new_draft_name() const {
    std::random_device random;
    return folder() / fmt::format(".vecgame-{:08x}{:08x}.tmp", random(), random());
  }

  // A plain file is left alone, and its draft is opened. The old file may be private, so its draft
  // is private until it is saved. Returns null, with errno, if that fails.
  std::FILE* open(const std::string& draft) const {
    if (descriptor_) return descriptor_ == STDOUT_FILENO ? stdout : fdopen(dup(*descriptor_), "wb");
    if (!is_plain()) return std::fopen(target_.c_str(), "wb");
    return open_draft(draft, filesystem::exists(status_) ? 0600 : 0666);
  }

 private:
  // Opening /dev/fd/N anew would erase a file that the shell opened for appending.
  bool find_descriptor() {
    const std::string number = target_.filename();
    const char* end = number.data() + number.size();
    int descriptor = 0;
    std::error_code ignored;
    if (!number.empty() && std::from_chars(number.data(), end, descriptor).ptr == end &&
        (folder() == "/dev/fd" || filesystem::equivalent(folder(), "/dev/fd", ignored))) {
      descriptor_ = descriptor;
    }
    return descriptor_.has_value();
  }

  filesystem::path folder() const {
    return target_.has_parent_path() ? target_.parent_path() : ".";
  }

  std::string name_;
  filesystem::path target_;  // past every link, dangling or not
  filesystem::file_status status_;
  std::optional<int> descriptor_;
};

}  // namespace

// The arguments are a copy, so that looking at one here does not count as using it.
// NOLINTNEXTLINE(performance-unnecessary-value-param)
void check_destinations(const Parameters& parameters, Arguments arguments) {
  Parameters inputs;
  Parameters outputs;
  for (const Parameter& parameter : parameters) {
    if (parameter.access != Access::none && arguments.has(parameter.key()))
      (parameter.access == Access::reads ? inputs : outputs).push_back(parameter);
  }
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    const std::string& path = arguments.text(output->key());
    const Destination destination(path);
    for (const Parameter& input : inputs) {
      if (overwrites(path, arguments.text(input.key())))
        throw Error(fmt::format("cannot write {}: it is the input", path));
    }
    // Beside any output but -o, a result goes to stdout.
    if (output->key() != "--output" && !destination.is_stream() && overwrites("-", path))
      throw Error(fmt::format("{} and standard output are one file, {}", output->key(), path));
    for (auto other = outputs.begin(); other != output; ++other) {
      if (destination.clashes_with(Destination(arguments.text(other->key()))))
        throw Error(fmt::format("{} and {} name one file, {}", other->key(), output->key(), path));
    }
    if (output->access == Access::writes_text && promises_other_than_text(path))
      throw Error(fmt::format("cannot write {}: this output is plain text", path));
    destination.check();
  }
  for (const Parameter& input : inputs) {
    if (overwrites("-", arguments.text(input.key())))
      throw Error("cannot write to standard output: it is the input");
  }
}

OutputFile::OutputFile(const std::string& path) : name_(path) {
  const Destination destination(path);
  if (destination.is_plain()) {
    target_ = destination.target();
    draft_ = destination.new_draft_name();
  }
  file_ = destination.open(draft_);
  if (file_ == nullptr) fail_to_write(name_, errno);
  if (file_ == stdout) name_ = "to standard output";
  is_terminal_ = isatty(fileno(file_)) != 0;
}

OutputFile::~OutputFile() {
  if (file_ != nullptr && file_ != stdout) std::fclose(file_);
  if (!is_draft()) return;
  unlink(draft_.c_str());
  has_draft = false;
  is_saving_draft = false;
}

void OutputFile::write(std::string_view piece) {
  std::string shown;
  if (is_terminal_) piece = shown = printable(piece);
  if (std::fwrite(piece.data(), 1, piece.size(), file_) != piece.size())
    fail_to_write(name_, errno);
}

void OutputFile::commit() {
  if (file_ == stdout) return;
  if (is_draft()) return save_draft();
  if (std::fclose(std::exchange(file_, nullptr)) != 0) fail_to_write(name_, errno);
}

// Without fsync, a crash soon after the rename could leave neither the old contents nor the new.
void OutputFile::save_draft() {
  is_saving_draft = true;
  if (std::fflush(file_) != 0) fail_to_write(name_, errno);
  struct stat old {};
  const bool keeps_owner = stat(target_.c_str(), &old) != 0 || copy_ownership(old, fileno(file_));
  if (!flush_to_disk(fileno(file_)) || std::fclose(std::exchange(file_, nullptr)) != 0 ||
      std::rename(draft_.c_str(), target_.c_str()) != 0)
    fail_to_write(name_, errno);
  is_saving_draft = false;
  if (!keeps_owner) warn(fmt::format("{} could not keep its owner or its group", name_));
}

void write_file(const std::string& path, std::string_view contents) {
  OutputFile file(path);
  file.write(contents);
  file.commit();
}

void abandon_outputs() noexcept {
  if (has_draft) unlink(draft_name.data());
  end_dot();
}

bool is_saving() noexcept {
  return is_saving_draft;
}

void end_by_signal(int signal) {
  abandon_outputs();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

bool names_plain_file(const std::string& path) {
  return Destination(path).is_plain();
}

bool shares_standard_output(const std::string& path) {
  return Destination(path).clashes_with(Destination("-"));
}

bool promises_other_than_text(const std::string& path) {
  constexpr std::array extensions{".pdf",  ".png",  ".svg", ".html", ".htm",  ".jpg",
                                  ".jpeg", ".gif",  ".eps", ".ps",   ".webp", ".bmp",
                                  ".tif",  ".tiff", ".rtf", ".xlsx", ".xls",  ".ods",
                                  ".docx", ".doc",  ".odt", ".npy",  ".zip",  ".gz"};
  return std::ranges::count(extensions, extension_of(path)) > 0;
}

std::string output_path(const Arguments& arguments) {
  return arguments.has("--output") ? arguments.text("--output") : "-";
}

std::string extension_of(const std::string& path) {
  return ascii::lower_case(filesystem::path(path).extension().string());
}

}  // namespace vecgame
