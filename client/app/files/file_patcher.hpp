#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

#include <sys/stat.h>

namespace chess::client {

/// Up to that many bytes of an open file, and fewer if it ends or cannot be read.
std::string read_at(int descriptor, std::int64_t offset, std::int64_t length);

/// Replaces stretches of an open file, and keeps all else byte for byte.
///
/// Each change writes a new file and renames it into place. The descriptor goes on showing the file as it was opened,
/// so offsets into that stay good however often it is changed.
class FilePatcher {
public:
    /// Of all the new text together, which is kept in memory.
    static constexpr std::size_t most_bytes = std::size_t{64} << 20U;

    /// The descriptor stays the caller's.
    FilePatcher(int descriptor, const std::filesystem::path& path);

    /// Under any of its names, and also if another program has since replaced it.
    bool is_file(const std::filesystem::path& path) const;

    /// For `length` bytes at that offset of the file as it was opened. A second patch there takes the place of the
    /// first. Throws `std::runtime_error`, and then nothing has changed: so too if another program has written to it.
    void patch(std::int64_t offset, std::int64_t length, const std::string& bytes);

    /// Throws that error.
    void require_unchanged() const;

private:
    struct Patch {
        std::int64_t length = 0;
        std::string bytes;
    };
    using Patches = std::map<std::int64_t, Patch>;

    void write_draft(int draft, const Patches& patches) const;

    int descriptor_;
    std::filesystem::path path_;
    struct stat opened_{};
    struct stat current_{};  ///< Of the file that was last put at the path.
    Patches patches_;
};

}  // namespace chess::client
