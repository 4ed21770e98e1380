#pragma once

#include <array>
#include <cstdint>

#include "common/pieces/color.hpp"
#include "common/pieces/move.hpp"

namespace chess {

/// The pieces that a side holds, and may drop.
class Pocket {
public:
    int count(Kind kind) const { return counts_[kind.index()]; }
    int size() const {
        int size = 0;
        for (const std::uint8_t count : counts_) size += count;
        return size;
    }

    void add(Kind kind) { ++counts_[kind.index()]; }

    /// It must hold one.
    void remove(Kind kind) { --counts_[kind.index()]; }

    friend bool operator==(const Pocket&, const Pocket&) = default;

private:
    std::array<std::uint8_t, Kind::count> counts_{};
};

/// What a position holds only in some variants. `VariantTraits` says which parts are in use.
struct Extras {
    ByColor<Pocket> pockets;
    ByColor<std::uint8_t> checks_needed;
    SquareSet promoted;  ///< Pieces that were pawns, and go into a pocket as pawns.

    friend bool operator==(const Extras&, const Extras&) = default;
};

}  // namespace chess
