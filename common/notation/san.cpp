#include "common/notation/san.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/chess/castling.hpp"
#include "common/chess/legality.hpp"

namespace chess {
namespace {

/// As little of the origin as tells the move from those of the same kind of piece to the same square.
std::string disambiguation(const Position& position, Move move) {
    const SquareSet fellows =
        (position.squares_of(position.at(move.from())->kind()) & position.squares_of(position.turn())) - move.from();
    if (fellows.empty()) return {};
    SquareSet rivals;
    for (const Move other : legal_moves(position, fellows)) {
        if (other.to() == move.to()) rivals |= other.from();
    }
    if (rivals.empty()) return {};
    if (!rivals.intersects(SquareSet::file(move.from().file()))) return {move.from().file_letter()};
    if (!rivals.intersects(SquareSet::rank(move.from().rank()))) return {move.from().rank_digit()};
    return move.from().name();
}

/// Those on every file and rank that the text names; none if it has anything else.
SquareSet squares_named_by(std::string_view text) {
    SquareSet squares = SquareSet::all();
    for (const char c : text) {
        const bool is_a_file = c >= 'a' && c <= 'h';
        if (!is_a_file && (c < '1' || c > '8')) return {};
        squares &= is_a_file ? SquareSet::file(c - 'a') : SquareSet::rank(c - '1');
    }
    return squares;
}

std::string without_check_mark(const Position& position, Move move) {
    if (move.is_castling()) return wing_of(move.from(), move.partner().from) == Wing::kingside ? "O-O" : "O-O-O";
    const Piece& piece = position.mover_of(move);
    if (move.dropped()) return (piece.traits().infantry ? "@" : std::string{piece.letter(), '@'}) + move.to().name();
    const bool captures = position.victim_of(move) != nullptr;

    std::string san;
    if (!piece.traits().infantry) {
        san = piece.letter() + disambiguation(position, move);
    } else if (captures) {
        san += move.from().file_letter();
    }
    if (captures) san += 'x';
    san += move.to().name();
    if (const auto kind = move.promotion()) san += {'=', kind->letter()};
    return san;
}

}  // namespace

std::optional<Move> read_plain_san(const Position& position, std::string_view san) {
    if (san.ends_with('+') || san.ends_with('#')) san.remove_suffix(1);
    const auto promotion = san.size() > 3 && san[san.size() - 2] == '=' ? Kind::parse(san.back()) : std::nullopt;
    if (promotion) san.remove_suffix(2);
    const auto to = san.size() >= 2 ? Square::parse(san.substr(san.size() - 2)) : std::nullopt;
    if (!to) return std::nullopt;
    san.remove_suffix(san.size() > 2 && san[san.size() - 3] == 'x' ? 3 : 2);

    const bool names_piece = !san.empty() && text::is_upper(san.front());
    SquareSet origins = san.empty() ? SquareSet::file(to->file()) : squares_named_by(san.substr(names_piece ? 1 : 0));
    if (names_piece) origins &= position.squares_of(Kind(san.front()));

    std::optional<Move> found;
    for (const Move move : legal_moves(position, origins & position.squares_of(position.turn()))) {
        if (move.to() != to || move.promotion() != promotion || move.is_castling()) continue;
        if (position.at(move.from())->traits().infantry == names_piece) continue;
        if (found) return std::nullopt;
        found = move;
    }
    return found;
}

std::string numbered(const Position& position, std::string_view san) {
    return fmt::format("{}{} {}", position.state().move_number, position.turn() == Color::white ? "." : "...", san);
}

std::string to_san(const Position& position, Move move) {
    const std::string san = without_check_mark(position, move);
    const Position next = after(position, move);
    const Variant& variant = next.variant();
    // Looking for a move is dear, so it is left out wherever having none would win nothing.
    const Outcome if_stuck = variant.ending(next).value_or(variant.ending_without_moves(next));
    if (if_stuck.winner && !has_legal_move(next)) return san + '#';
    return san + (if_stuck.winner && in_check(next) ? "+" : "");
}

std::vector<std::string> san_moves(const Game& game) {
    std::vector<std::string> moves;
    Position position = game.position_at(0);
    for (MoveCommand command : game.history()) {
        moves.push_back(to_san(position, command.move()));
        command.execute(position);
    }
    return moves;
}

}  // namespace chess
