#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/chess/game.hpp"

namespace chess::test {

inline constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

// These throw with the reason if the text is wrong, which fails the test.
Position position(std::string_view fen, const Variant& variant = Variant::standard);
Position position(std::string_view fen, const Variant& variant, const PieceSet& pieces);
void play(Game& game, std::string_view moves);
Game game_after(std::string_view moves, std::string_view fen = start_fen);

/// A built-in variant or a house example, by its name.
const Variant& variant_named(std::string_view name);

/// From the variant's start if there is no FEN.
Game variant_game(std::string_view name, std::string_view moves, std::string_view fen = "");

/// In UCI, sorted.
std::vector<std::string> legal_uci(const Position& position);

/// The slow way to the legal moves, against which the fast one is checked: play each, look for check, take it back.
std::vector<std::string> legal_uci_by_trial(Position position);

}  // namespace chess::test
