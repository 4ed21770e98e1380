#include "common/chess/game.hpp"

#include <algorithm>

#include "common/chess/legality.hpp"
#include "common/chess/material.hpp"
#include "common/chess/repetition.hpp"

namespace chess {
namespace {

std::optional<Outcome> judge(const Position& position, std::ptrdiff_t occurrences) {
    if (auto ending = ending_of(position)) return ending;
    if (!can_win(position, Color::white) && !can_win(position, Color::black))
        return draw_by(Reason::insufficient_material);
    const bool has_pockets = position.variant().traits().pockets;
    if (!has_pockets && position.state().reversible_plies >= fifty_moves_in_plies) return draw_by(Reason::fifty_moves);
    if (occurrences >= 3) return draw_by(Reason::threefold_repetition);
    return std::nullopt;
}

}  // namespace

Game::Game(const Position& start) : position_(start), fingerprints_{fingerprint(start)}, outcome_(judge(start, 1)) {}

std::optional<Outcome> Game::outcome_after(Move move) const {
    const Position next = after(position_, move);
    return judge(next, occurrences_of(next, fingerprint(next)));
}

Player Game::player(Color color) const {
    std::vector<Player::Placed> pieces;
    for (const Square square : position_.squares_of(color)) {
        pieces.push_back({.square = square, .piece = position_.at(square)});
    }
    std::vector<const Piece*> captured;
    for (const MoveCommand& command : history_) {
        if (command.captured() != nullptr && command.mover().color() == color) captured.push_back(command.captured());
        for (const PlacedPiece& removed : command.removed()) {
            if (removed.piece->color() != color) captured.push_back(removed.piece);
        }
    }
    return {color, std::move(pieces), std::move(captured)};
}

Position Game::position_at(int ply) const {
    Position position = position_;
    for (auto command = history_.end(); command - history_.begin() > std::max(ply, 0);) (--command)->undo(position);
    return position;
}

MoveResult Game::play(const MoveRequest& request) {
    if (outcome_) return game_is_over();
    MoveResult move = resolve(position_, request);
    if (move) play_unchecked(*move);
    return move;
}

void Game::play_unchecked(Move move) {
    history_.emplace_back(move).execute(position_);
    const std::uint64_t print = fingerprint(position_);
    outcome_ = judge(position_, occurrences_of(position_, print));
    fingerprints_.push_back(print);
}

void Game::reserve(std::size_t plies) {
    history_.reserve(plies);
    fingerprints_.reserve(plies + 1);
}

void Game::undo() {
    history_.back().undo(position_);
    history_.pop_back();
    fingerprints_.pop_back();
    outcome_.reset();
}

void Game::resign(Color loser) {
    const Color other = opposite(loser);
    end(can_win(position_, other) ? win_for(other, Reason::resignation) : draw_by(Reason::resignation));
}

void Game::end(const Outcome& outcome) {
    if (!outcome_) outcome_ = outcome;
}

std::ptrdiff_t Game::occurrences_of(const Position& next, std::uint64_t print) const {
    std::ptrdiff_t since_irreversible = std::ssize(fingerprints_);
    if (!next.variant().traits().pockets)
        since_irreversible = std::min<std::ptrdiff_t>(since_irreversible, next.state().reversible_plies);
    return 1 + std::count(fingerprints_.end() - since_irreversible, fingerprints_.end(), print);
}

}  // namespace chess
