#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace chess::proto {

inline constexpr std::size_t longest_request = std::size_t{16} * 1024;

/// Room for the full state or the PGN of the longest game that the rules allow.
inline constexpr std::size_t longest_notice = std::size_t{1024} * 1024;

/// Cuts a byte stream into lines. It drops line ends, blank lines and byte order marks, and holds back at most one
/// line's worth of bytes.
class LineFramer {
public:
    explicit LineFramer(std::size_t longest_line) : longest_line_(longest_line) {}

    /// Passes on each line that these bytes complete. Returns false as soon as a line is known to be too long; the
    /// stream cannot be read on after that.
    [[nodiscard]] bool feed(std::string_view bytes, const std::function<void(std::string_view)>& on_line);

private:
    bool fits(std::string_view line) const;

    std::size_t longest_line_;
    std::string partial_;
};

}  // namespace chess::proto
