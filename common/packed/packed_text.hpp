#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace chess {

/// The text in a gzip, bzip2, xz, zstd or zip file, a piece at a time. Of an archive it is that of each file of one
/// kind in turn. libarchive is loaded only now, so a program that meets no such file neither needs it nor pays for it.
class PackedText {
public:
    /// How much of a file's start `is_packed` needs.
    static constexpr std::size_t signature_size = 4;
    static bool is_packed(std::string_view start);

    /// The descriptor stays the caller's. The encoding is as for `text::Decoder`, and the extension in small letters.
    PackedText(int descriptor, const std::string& encoding, std::string_view extension = ".pgn");
    PackedText(const PackedText&) = delete;
    PackedText& operator=(const PackedText&) = delete;
    ~PackedText();

    /// Bytes that the caller has read from the descriptor; none mean its end.
    void add(std::string_view bytes);

    /// True until about 1 MiB is waiting, which is enough for any block of these formats.
    bool wants_more() const;

    /// UTF-8 that is valid until the next call, and empty at the end. If what was added runs out, it waits on the
    /// descriptor. Throws `std::runtime_error` with the cause.
    std::string_view next();

    /// How many of the packed bytes have been used.
    std::int64_t position() const;

private:
    class Archive;
    std::unique_ptr<Archive> archive_;
};

}  // namespace chess
