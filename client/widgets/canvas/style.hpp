#pragma once

#include <cstdint>
#include <optional>

namespace chess::client {

/// An index into the terminal's palette, or nothing for the terminal's own colour, which may be dark or light.
using Ink = std::optional<std::uint8_t>;

struct Style {
    Ink foreground;
    Ink background;
    bool bold = false;
    bool dim = false;
    bool underline = false;
    bool reverse = false;

    friend bool operator==(const Style&, const Style&) = default;
};

inline constexpr Style strong{.bold = true};
inline constexpr Style faint{.dim = true};
inline constexpr Style inverted{.reverse = true};

}  // namespace chess::client
