#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "client/model/index/main_lines.hpp"

namespace chess::client {

/// Which games reach a position, by whatever order of moves. It grows a part at a time, and can be asked meanwhile.
/// A position takes eight bytes and is known by 46 bits of its fingerprint, so among ten million of them one question
/// in seven million finds a game that does not belong.
class PositionIndex {
public:
    /// The first time that a game stood in a position.
    struct Visit {
        std::uint32_t game = 0;
        std::uint32_t ply = 0;
        friend bool operator==(const Visit&, const Visit&) = default;
    };

    /// The positions of some games in a row, in buckets by fingerprint. Making one needs nothing but those games.
    class Part {
    public:
        static constexpr std::size_t most_games = 1024;

        Part() = default;
        explicit Part(std::span<const MainLine> lines);

    private:
        friend PositionIndex;

        struct Slot {
            std::uint32_t check = 0;  ///< Bits of the fingerprint that did not choose the bucket.
            std::uint16_t game = 0;
            std::uint16_t ply = 0;
        };

        std::size_t games_ = 0;
        std::vector<std::uint32_t> bucket_starts_{0, 0};  ///< A power of two of them, and the end.
        std::vector<Slot> slots_;                         ///< In a bucket, by game and then by ply.
    };

    /// Its games follow those so far.
    void add(Part part);
    std::size_t games() const { return games_; }

    /// Makes the part that has the game again, if any has, from those lines.
    void renew(std::size_t game, const MainLines& lines);

    /// One for each game, in their order.
    std::vector<Visit> visits(const Position& position) const;

private:
    std::vector<Part> parts_;
    std::size_t games_ = 0;
};

}  // namespace chess::client
