#pragma once

#include <string>

#include "client/model/games/open_game.hpp"
#include "client/model/variant_list.hpp"

// A game in words, for those who hear it or read it line by line.
namespace chess::client {

/// Such as "5+3 blitz, Chess960, rated".
std::string describe(const proto::Seek& kind, const VariantList& variants = {});

/// The time alone, in brief: "5+3", "3 days" or "untimed".
std::string pace_text(const proto::Seek& kind);

/// Such as "Round 3, board 2". An arena has neither, so there it is "Arena game 17".
std::string place_text(const proto::TournamentGame& game);

/// Such as "bob offers a draw".
std::string offer_text(const std::string& from, proto::OfferKind kind);

/// Whose turn it is and whether they are in check, or how the game ended.
std::string turn_text(const OpenGame& open, bool offline);

/// Such as "knight from g1 takes pawn on f3, check", with whatever else the variant makes of the move.
std::string move_in_words(const Position& before, Move move);

// The answers to the commands that ask for something. They may have several lines.
std::string board_report(const Position& position, Color bottom);
std::string pieces_report(const Position& position);
std::string clocks_report(const OpenGame& open, Instant now);
std::string moves_report(const OpenGame& open);

}  // namespace chess::client
