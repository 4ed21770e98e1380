#include "server/service/hall.hpp"

#include <algorithm>

#include "server/domain/report.hpp"

namespace chess::server {

void Hall::open(Changes changes, Visit visit) {
    const Append first{.game = chance_.game_code(), .events = stamped(changes, scheduler_.now().wall)};
    store_.commit({first}, [this, first, changes = std::move(changes),
                            visit = std::move(visit)](std::optional<StoreFailure> failure) {
        if (failure == StoreFailure::code_taken) {
            open(changes, visit);
        } else if (failure) {
            visit(storage_unavailable());
        } else {
            Room& room = admit(Match::replay(first.game, first.events));
            visit(&room);
            on_changed(room, first.events);
        }
    });
}

void Hall::enter(const GameCode& game, const Visit& visit) {
    if (const auto room = rooms_.find(game); room != rooms_.end()) {
        visit(&room->second);
        return;
    }
    store_.load(game, [this, game, visit](const Result<Events, StoreFailure>& stored) {
        const auto room = admit_stored(game, stored);
        visit(room);
        if (room) on_idle(**room);
    });
}

void Hall::on_changed(Room& room, const Events& events) {
    const Match& match = room.match();
    const bool seated =
        std::ranges::any_of(events, [](const Event& e) { return std::holds_alternative<Seated>(e.change); });
    audience_.tell(match, state_of(match, seated ? Detail::full : Detail::brief, scheduler_.now().instant));
    if (seated || match.status() == Status::finished) update_roster(match);
}

void Hall::on_idle(Room& room) {
    if (room.match().status() != Status::finished) return;
    scheduler_.post([this, game = room.match().code()] {
        const auto found = rooms_.find(game);
        if (found == rooms_.end() || !found->second.is_idle()) return;
        audience_.remove_spectators(game);
        rooms_.erase(found);
    });
}

Result<Room*, Refusal> Hall::admit_stored(const GameCode& game, const Result<Events, StoreFailure>& stored) {
    if (const auto room = rooms_.find(game); room != rooms_.end()) return &room->second;
    if (!stored) return storage_unavailable();
    if (stored->empty()) {
        return Refusal{ErrorCode::no_such_game, "There is no game with the code " + text::quoted(game.str()) + "."};
    }
    return &admit(Match::replay(game, *stored));
}

Room& Hall::admit(Match match) {
    update_roster(match);
    const GameCode game = match.code();
    return rooms_.try_emplace(game, std::move(match), static_cast<Room::Host&>(*this), store_).first->second;
}

void Hall::update_roster(const Match& match) {
    for (const PlayerInfo* player : match.players()) {
        if (match.status() == Status::finished) {
            roster_.remove_game(player->id, match.code());
        } else {
            roster_.add_game(*player, match.code());
        }
    }
}

}  // namespace chess::server
