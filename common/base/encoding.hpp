#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

// The one place where the bytes of a file become text.

namespace chess::text {

/// Keeps what is UTF-8, and reads any other byte as Windows-1252, which includes Latin-1. Files that were pasted
/// together hold both.
std::string as_utf8(std::string_view bytes);

/// Turns a stream of bytes into UTF-8, however it is divided. What its encoding does not define becomes U+FFFD.
/// Unless one is named, the first four bytes tell UTF-16 and UTF-32, and anything else goes through `as_utf8`.
/// Throws `std::runtime_error` if iconv lacks the encoding.
class Decoder {
public:
    explicit Decoder(const std::string& encoding = "") {
        if (!encoding.empty()) open(encoding);
    }

    /// The result is valid until the next call. An empty piece ends the stream.
    std::string_view feed(std::string_view bytes);

    /// Empty if `as_utf8` alone does the work. Known after four bytes.
    const std::string& encoding() const { return encoding_; }

    /// The bytes that wait for the rest of their character.
    std::size_t held_back() const { return pending_.size(); }

private:
    void open(const std::string& encoding);
    void convert_pending(bool is_last);

    std::string encoding_;
    std::shared_ptr<void> converter_;  ///< An `iconv_t`.
    std::size_t unit_size_ = 0;        ///< In bytes; 0 until the encoding is known.
    std::string pending_;
    std::string text_;
};

/// The way back. Nothing if the encoding lacks one of the characters.
std::optional<std::string> in_encoding(std::string_view utf8, const std::string& encoding);

/// A whole file through a `Decoder`, with a line feed for any lone carriage return.
std::string from_file(std::string_view bytes);

}  // namespace chess::text
