#include "server/service/games/waiting_moves.hpp"

#include "server/domain/computer/computer_seat.hpp"

namespace chess::server {

std::optional<Instant> WaitingMoves::earliest_in(const Match& match) {
    const auto& mover = match.seats()[match.turn()];
    if (!mover) return std::nullopt;
    // Its move is always on its way, and is dated from the start of its turn.
    if (is_computers_turn(match)) return match.turn_began().instant;
    std::optional<Instant> earliest;
    const auto look_in = [&](const Session& session) {
        const auto arrival = session.earliest_move_in(match.code());
        if (arrival && (!earliest || *arrival < *earliest)) earliest = arrival;
    };
    std::erase_if(strangers_, [](const Session* session) { return session->is_identified(); });
    for (const Session* session : strangers_) look_in(*session);
    for (const Session* session : players_.sessions_of(mover->id)) look_in(*session);
    return earliest;
}

}  // namespace chess::server
