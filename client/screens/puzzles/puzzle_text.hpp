#pragma once

#include <string>
#include <vector>

#include "client/screens/puzzles/puzzle_board.hpp"

// A puzzle in words.
namespace chess::client {

/// "mate in 2" for Lichess's "mateIn2".
std::string theme_text(std::string_view theme);

/// Such as "From your game k7m2qx".
std::string origin_text(const proto::PuzzleView& puzzle);

/// What the player is to do, or how it went.
std::string task_text(const PuzzleBoard& board);

/// Once it is over: its rating, its themes and when it comes back.
std::vector<std::string> puzzle_facts(const proto::PuzzleView& puzzle);

/// Such as "Your rating: 1512? (+12)".
std::string puzzle_rating_text(const proto::ShownRating& before, const proto::ShownRating& now);

/// Such as "Black plays Nf6: knight from g8 to f6." The ply counts from 0.
std::string puzzle_move_text(const Game& line, int ply);

}  // namespace chess::client
