#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/base/encoding.hpp"
#include "common/io/descriptor.hpp"
#include "common/packed/packed_text.hpp"

namespace chess::server {

/// The lines of a file of any size, which may be compressed, in bounded memory. Failures throw `std::runtime_error`
/// with the cause.
class TextInput {
public:
    /// A longer line is given as just so many bytes and one more.
    static constexpr std::size_t longest_line = std::size_t{16} * 1024;

    /// "-" is standard input. Of an archive, the files with that extension are read.
    TextInput(const std::string& path, std::string_view extension);

    /// UTF-8 without its line ending, valid until the next call. Nothing at the end.
    std::optional<std::string_view> next_line();

    /// Nothing for a stream.
    std::optional<int> percent_read() const;

private:
    std::string_view read_bytes();

    /// Returns false at the end.
    bool refill();

    io::Descriptor file_;
    std::int64_t size_ = 0;
    std::int64_t bytes_read_ = 0;
    std::string bytes_;
    bool has_ended_ = false;
    std::optional<PackedText> packed_;
    text::Decoder decoder_;
    std::string_view piece_;  ///< What is left of the last text from one of those two.
    std::string line_;
    bool is_after_return_ = false;
};

}  // namespace chess::server
