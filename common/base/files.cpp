#include "common/base/files.hpp"

#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/environment.hpp"

namespace chess::files {
namespace {

constexpr std::size_t largest_small_file = std::size_t{1024} * 1024;

[[noreturn]] void fail(const std::string& verb, const Path& path, int error = errno) {
    throw std::system_error(error, std::generic_category(), "cannot " + verb + " " + path.string());
}

int open_private(const Path& file, int flags) {
    const int descriptor = open(file.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) fail("open", file);
    return descriptor;
}

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using Stream = std::unique_ptr<std::FILE, Close>;

void put_in_place(const Path& target, std::string_view content, mode_t mode) {
    const Path draft = target.string() + "." + std::to_string(getpid()) + ".new";
    const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, mode);
    if (descriptor < 0) fail("write", target);
    const Stream stream(fdopen(descriptor, "wb"));
    if (!stream || std::fwrite(content.data(), 1, content.size(), stream.get()) != content.size() ||
        std::fflush(stream.get()) != 0 || fsync(fileno(stream.get())) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const int error = errno;
        unlink(draft.c_str());
        fail("write", target, error);
    }
    sync(target.parent_path());
}

}  // namespace

void make_private_folder(const Path& folder) {
    if (folder.empty()) fail("make the folder", folder, EINVAL);
    Path so_far;
    for (const Path& part : folder) {
        so_far /= part;
        if (mkdir(so_far.c_str(), S_IRWXU) == 0) continue;
        const int error = errno;
        if (std::error_code ignored; !std::filesystem::is_directory(so_far, ignored))
            fail("make the folder", folder, error == EEXIST ? ENOTDIR : error);
    }
}

void touch_private(const Path& file) {
    close(open_private(file, O_WRONLY | O_CREAT));
}

std::optional<std::string> read_small(const Path& file) {
    const Stream stream(std::fopen(file.c_str(), "rb"));
    if (!stream && errno == ENOENT) return std::nullopt;
    if (!stream) fail("read", file);
    std::string content(largest_small_file + 1, '\0');
    content.resize(std::fread(content.data(), 1, content.size(), stream.get()));
    if (std::ferror(stream.get()) != 0) fail("read", file);
    if (content.size() > largest_small_file) fail("read", file, EFBIG);
    content.shrink_to_fit();
    return content;
}

void replace(const Path& file, std::string_view content) {
    const Path target = std::filesystem::weakly_canonical(file);
    make_private_folder(target.parent_path());
    put_in_place(target, content, S_IRUSR | S_IWUSR);
}

bool save(const Path& file, std::string_view content, bool may_overwrite) {
    const Path target = std::filesystem::weakly_canonical(std::filesystem::absolute(with_home(file)));
    if (std::filesystem::exists(target) && !std::filesystem::is_regular_file(target))
        fail("write", target, std::filesystem::is_directory(target) ? EISDIR : EINVAL);
    constexpr mode_t usual = 0666;
    if (!may_overwrite) {
        // Taking the name first leaves no moment in which another program's new file could be replaced.
        const int descriptor = open(target.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, usual);
        if (descriptor < 0 && errno == EEXIST) return false;
        if (descriptor < 0) fail("write", target);
        close(descriptor);
    }
    try {
        put_in_place(target, content, usual);
    } catch (const std::system_error&) {
        if (!may_overwrite) unlink(target.c_str());
        throw;
    }
    return true;
}

void sync(const Path& path) {
    const int descriptor = open_private(path, O_RDONLY);
    const int error = fsync(descriptor) == 0 ? 0 : errno;
    close(descriptor);
    if (error != 0 && error != EINVAL) fail("write", path, error);  // Not every file system can sync a folder.
}

std::optional<Lock> Lock::try_take(const Path& file) {
    Lock lock(open_private(file, O_RDWR | O_CREAT));
    if (flock(lock.descriptor_, LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno != EWOULDBLOCK) fail("lock", file);
    return std::nullopt;
}

Lock::Lock(Lock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

Lock& Lock::operator=(Lock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

Lock::~Lock() {
    if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace chess::files
