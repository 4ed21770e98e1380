#pragma once

#include <cstdint>

namespace chess::client {

enum class ColorDepth : std::uint8_t { none, basic, full };  ///< No colours, 8 or 16, and 256.

enum class Repertoire : std::uint8_t {
    ascii,
    console,  ///< Lines and blocks, but no chess pieces: the Linux console's font.
    unicode,
};

/// What a terminal can show.
struct Capabilities {
    ColorDepth colors = ColorDepth::full;
    Repertoire repertoire = Repertoire::unicode;
};

}  // namespace chess::client
