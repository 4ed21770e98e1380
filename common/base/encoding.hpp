#pragma once

#include <string>
#include <string_view>

// Text files as editors and old programs save them.

namespace chess::text {

/// Turns a stream in UTF-16 or UTF-32, with or without a byte order mark, into UTF-8. Any other passes unchanged.
/// The C library's iconv would need to be told the encoding, and modules that small systems leave out.
class Transcoder {
public:
    /// The result is valid until the next call. An empty piece ends the stream.
    std::string_view feed(std::string_view bytes);

    /// Known after four bytes.
    bool changes_anything() const { return unit_size_ > 1; }

private:
    void detect();
    void take(char32_t unit);

    std::size_t unit_size_ = 0;
    bool big_endian_ = false;
    char32_t high_surrogate_ = 0;
    std::string undecoded_;
    std::string decoded_;
};

/// Keeps what is UTF-8, and reads any other byte as Windows-1252, which includes Latin-1.
std::string as_utf8(std::string_view bytes);

/// A whole file through both, with a line feed for any lone carriage return.
std::string from_file(std::string_view bytes);

}  // namespace chess::text
