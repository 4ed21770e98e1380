#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/openings/opening_book.hpp"

namespace chess::client {

/// The first moves of a game as it was played.
struct MainLine {
    static constexpr std::size_t most_plies = 120;

    /// It stops short at a null move.
    static MainLine of(const pgn::MoveTree& tree);

    /// The last named position within that many plies, or null.
    const Opening* opening_in(const OpeningBook& book, std::size_t plies = most_plies) const;

    Position start;
    std::vector<Move> moves;
};

/// The main lines of many games, in two bytes a move.
class MainLines {
public:
    static constexpr std::size_t most_games = 250'000;

    /// Those past the bound are not kept.
    void add(const MainLine& line);
    void replace(std::size_t game, const MainLine& line);

    std::size_t size() const { return games_.size(); }
    MainLine at(std::size_t game) const;
    std::vector<MainLine> range(std::size_t first, std::size_t count) const;

    /// Nothing where the line has ended.
    std::optional<Move> move_at(std::size_t game, std::size_t ply) const;

private:
    using MoveNumber = std::uint16_t;

    struct Start {
        const Position* of_variant;
        std::string fen;
    };

    struct Kept {
        std::uint32_t first_step = 0;
        std::uint32_t plies = 0;
        std::unique_ptr<const Start> start;  ///< Null for that of standard chess.
    };

    Kept keep(const MainLine& line);

    /// Nothing once all numbers are taken, which standard chess is far from doing.
    std::optional<MoveNumber> number_of(Move move);

    std::vector<Kept> games_;
    std::vector<MoveNumber> steps_;
    std::vector<Move> moves_;  ///< Each different one, by its number.
    std::unordered_map<std::uint64_t, MoveNumber> numbers_;
    std::map<std::string, Position, std::less<>> variants_;  ///< A position of each, which keeps a house variant alive.
};

}  // namespace chess::client
