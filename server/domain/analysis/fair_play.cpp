#include "server/domain/analysis/fair_play.hpp"

#include <algorithm>

#include "common/chess/legality.hpp"
#include "server/domain/computer/computer_seat.hpp"

namespace chess::server {
namespace {

std::uint64_t board_hash(const Position& position) {
    constexpr std::uint64_t fnv_prime = 0x100000001b3;
    std::uint64_t hash = position.turn() == Color::white ? 1 : 2;
    for (const Color color : both_colors) {
        for (const Square square : position.squares_of(color)) {
            hash = (hash ^ square.index()) * fnv_prime;
            hash = (hash ^ static_cast<unsigned char>(position.at(square)->letter())) * fnv_prime;
        }
        hash = ~hash * fnv_prime;
    }
    return hash;
}

bool has_the_usual_start(const Game& game) {
    return board_hash(game.position_at(0)) == board_hash(game.position().variant().start());
}

}  // namespace

void FairPlay::protect(const Match& match, const PlayerId& player) {
    const auto is_rival = [&](const PlayerInfo* seated) { return seated->id != player && is_person(*seated); };
    if (match.status() != Status::active || std::ranges::none_of(match.players(), is_rival)) return;
    if (match.clock()) is_on_the_clock_ = true;
    if (is_on_the_clock_) return;

    const Game& game = match.game();
    const int first_uncommon = has_the_usual_start(game) ? common_plies : 0;
    Position position = game.position();
    for (const Move move : legal_moves(position)) protect_position(after(position, move), game.ply() < first_uncommon);
    protect_position(position, game.ply() < first_uncommon);
    for (int ply = game.ply() - 1; ply >= std::max(game.ply() - late_plies, first_uncommon); --ply) {
        game.history()[static_cast<std::size_t>(ply)].undo(position);
        protect_position(position, false);
    }
}

void FairPlay::protect_position(const Position& position, bool is_common) {
    (is_common ? common_ : late_).insert(board_hash(position));
}

std::optional<Refusal> FairPlay::objection_to(const Game& game) const {
    if (is_on_the_clock_)
        return Refusal{ErrorCode::not_allowed,
                       "There is no help from the engine while you play a person on the clock."};
    if (!is_touched_by(game)) return std::nullopt;
    return Refusal{ErrorCode::not_allowed,
                   "That game shares a position with one that you are still playing, so the engine must wait."};
}

bool FairPlay::is_touched_by(const Game& game) const {
    if (late_.empty() && common_.empty()) return false;
    if (common_.contains(board_hash(game.position()))) return true;

    Position position = game.position_at(0);
    if (!has_the_usual_start(game) && common_.contains(board_hash(position))) return true;
    for (const MoveCommand& played : game.history()) {
        if (late_.contains(board_hash(position))) return true;
        position = after(position, played.move());
    }
    return late_.contains(board_hash(position));
}

}  // namespace chess::server
