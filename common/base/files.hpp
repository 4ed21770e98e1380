#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

// Files that are private to their owner and survive a power cut. Failures throw `std::system_error`, naming the path.
namespace chess::files {

using Path = std::filesystem::path;

/// Makes the folder, and those above it, for their owner alone. Any that is there stays as it is.
void make_private_folder(const Path& folder);

/// Makes an empty file if there is none.
void touch_private(const Path& file);

/// Nothing if there is no such file. One of more than 1 MiB is refused.
std::optional<std::string> read_small(const Path& file);

/// Afterwards the file has its old content or the new, never a part. A symbolic link is followed.
void replace(const Path& file, std::string_view content);

/// Writes a file for the user, with the usual permissions, whole or not at all. Returns false, and writes nothing, if
/// there is one of that name and it may not be overwritten. A leading "~/" is the home folder.
bool save(const Path& file, std::string_view content, bool may_overwrite);

/// Waits until the file or folder is on the disk.
void sync(const Path& path);

/// A lock that ends with this object or its process, however that ends.
class Lock {
public:
    /// Nothing if someone else holds it. Makes the file if need be.
    static std::optional<Lock> try_take(const Path& file);

    Lock(Lock&& other) noexcept;
    Lock& operator=(Lock&& other) noexcept;
    ~Lock();

private:
    explicit Lock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

}  // namespace chess::files
