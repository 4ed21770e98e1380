#include "server/service/games/waiting_moves.hpp"

namespace chess::server {

std::optional<Instant> WaitingMoves::earliest_in(const Match& match) {
    const auto& mover = match.seats()[match.turn()];
    if (!mover) return std::nullopt;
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
