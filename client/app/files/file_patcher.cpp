#include "client/app/files/file_patcher.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <system_error>
#include <tuple>

#include <fcntl.h>
#include <unistd.h>

#include "common/base/files.hpp"

namespace chess::client {
namespace {

bool is_same_file(const struct stat& one, const struct stat& other) {
    return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool is_same_version(const struct stat& one, const struct stat& other) {
#ifdef __APPLE__
    const auto changed = &stat::st_mtimespec;
#else
    const auto changed = &stat::st_mtim;
#endif
    return is_same_file(one, other) && one.st_size == other.st_size &&
           (one.*changed).tv_sec == (other.*changed).tv_sec && (one.*changed).tv_nsec == (other.*changed).tv_nsec;
}

void require_written(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category(), "it cannot be written");
}

void write_whole(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto count = write(descriptor, bytes.data(), bytes.size());
        require_written(count >= 0 || errno == EINTR);
        bytes.remove_prefix(count > 0 ? static_cast<std::size_t>(count) : 0);
    }
}

std::filesystem::path real_path(const std::filesystem::path& path) {
    std::error_code no_such_file;
    return std::filesystem::canonical(path, no_such_file);
}

}  // namespace

std::string read_at(int descriptor, std::int64_t offset, std::int64_t length) {
    std::string bytes(static_cast<std::size_t>(std::max<std::int64_t>(length, 0)), '\0');
    const auto count = pread(descriptor, bytes.data(), bytes.size(), offset);
    bytes.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
    return bytes;
}

FilePatcher::FilePatcher(int descriptor, const std::filesystem::path& path)
    : descriptor_(descriptor), path_(real_path(path)) {
    fstat(descriptor, &opened_);
    current_ = opened_;
}

bool FilePatcher::is_file(const std::filesystem::path& path) const {
    struct stat facts{};
    return stat(path.c_str(), &facts) == 0 && (is_same_file(facts, current_) || real_path(path) == path_);
}

void FilePatcher::require_unchanged() const {
    struct stat source{};
    struct stat target{};
    if (fstat(descriptor_, &source) != 0 || stat(path_.c_str(), &target) != 0 || !is_same_version(source, opened_) ||
        !is_same_version(target, current_))
        throw std::runtime_error("it has changed since it was opened");
}

void FilePatcher::patch(std::int64_t offset, std::int64_t length, const std::string& bytes) {
    require_unchanged();
    // Renaming would get round the file's own permissions.
    require_written(access(path_.c_str(), W_OK) == 0);
    Patches patches = patches_;
    patches.try_emplace(offset, Patch{.length = length}).first->second.bytes = bytes;
    std::size_t total = 0;
    for (const auto& each : patches) total += each.second.bytes.size();
    if (total > most_bytes) throw std::runtime_error("64 MiB of its games have been saved since it was opened");

    std::string name = (path_.parent_path() / ".chess-XXXXXX").string();
    const int draft = mkostemp(name.data(), O_CLOEXEC);
    require_written(draft >= 0);
    struct stat written{};
    try {
        write_draft(draft, patches);
        require_written(fsync(draft) == 0 && fstat(draft, &written) == 0);
        require_unchanged();
        std::filesystem::rename(name, path_);
    } catch (...) {
        close(draft);
        unlink(name.c_str());
        throw;
    }
    close(draft);
    current_ = written;
    patches_ = std::move(patches);
    try {
        files::sync(path_.parent_path());
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the file is whole, and in its place.
    }
}

void FilePatcher::write_draft(int draft, const Patches& patches) const {
    struct stat now{};
    require_written(stat(path_.c_str(), &now) == 0);
    // Only root may give a file away, but any member may keep its group.
    if (fchown(draft, now.st_uid, now.st_gid) != 0) std::ignore = fchown(draft, static_cast<uid_t>(-1), now.st_gid);
    require_written(fchmod(draft, now.st_mode & 0777U) == 0);

    std::int64_t at = 0;
    const auto copy_to = [&](std::int64_t end) {
        while (at < end) {
            const std::string piece = read_at(descriptor_, at, std::min<std::int64_t>(end - at, 1 << 20));
            if (piece.empty()) throw std::runtime_error("it can no longer be read");
            write_whole(draft, piece);
            at += std::ssize(piece);
        }
    };
    for (const auto& [offset, change] : patches) {
        copy_to(offset);
        write_whole(draft, change.bytes);
        at += change.length;
    }
    copy_to(opened_.st_size);
}

}  // namespace chess::client
