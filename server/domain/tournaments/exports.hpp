#pragma once

#include "common/openings/opening_book.hpp"
#include "common/pgn/record.hpp"
#include "server/domain/match/match.hpp"
#include "server/domain/tournaments/tournament_view.hpp"

// A tournament as files.
namespace chess::server::tournaments {

/// An arena has no rounds, and so no TRF.
Result<std::string, Refusal> trf_of(const TournamentView& view);

/// The crosstable, with a cell such as "12w1" or "7b=" for each round: the opponent's place, the colour and the result.
std::string csv_of(const TournamentView& view);

/// A round's boards as plain text, to print. Without a round, the latest.
Result<std::string, Refusal> pairings_of(const TournamentView& view, std::optional<int> round);

/// A board that belongs in the PGN file.
struct ExportedBoard {
    int number = 0;  ///< Among the boards of all rounds.
    GameVariant variant;
    std::optional<GameCode> game;  ///< Nothing if it was played over the board.
    pgn::Tags tags;                ///< These take the place of the game's own.
};

/// The board as PGN, from its game if it has one. A result that an organiser has corrected is marked as adjudicated.
std::string pgn_of(const ExportedBoard& board, const Match* game, const OpeningBook& book);

struct ExportedBoards {
    std::vector<ExportedBoard> boards;
    std::optional<int> next;
};

/// Some of the boards of all rounds, counted from 0. Byes, forfeits and voided games are passed over.
ExportedBoards boards_to_export(const TournamentView& view, int from);

}  // namespace chess::server::tournaments
