#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <unordered_map>

#include "common/base/result.hpp"
#include "common/openings/opening.hpp"
#include "common/pgn/record.hpp"

namespace chess {

/// The names of openings by position, so that any order of moves finds them. An empty one names nothing, and no book
/// names a position of another variant than standard chess.
class OpeningBook {
public:
    static constexpr std::size_t most_openings = 50'000;
    static constexpr std::size_t longest_name = 160;  ///< In bytes.
    static constexpr int deepest_ply = 60;

    /// Of two for one position, the first stays. It is made printable, and cut to its bound.
    void add(const Position& position, const Opening& opening);

    bool empty() const { return openings_.empty(); }
    /// The plies of its longest line, for a caller that cannot afford to look further.
    int longest_line() const { return longest_line_; }

    /// Null unless this very position has a name.
    const Opening* at(const Position& position) const;

    /// The last named position on the way to there, or null.
    const Opening* of(const Game& game) const;
    const Opening* of(const pgn::MoveTree& tree, pgn::MoveTree::Id node) const;

    /// Sets ECO and Opening from the main line, unless the record has either.
    void tag(pgn::Record& record) const;

private:
    std::unordered_map<std::uint64_t, Opening> openings_;
    int longest_line_ = 0;
};

/// Reads PGN with the tags ECO, Opening and Variation, or Lichess's TSV, or every such file in a folder. The error
/// names the file, the line and the cause.
Result<OpeningBook, std::string> read_opening_book(const std::filesystem::path& path);

/// That of the package pgn-extract. Empty if it is not installed.
OpeningBook installed_opening_book();

}  // namespace chess
