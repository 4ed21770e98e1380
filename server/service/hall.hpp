#pragma once

#include <functional>
#include <map>

#include "server/domain/chance.hpp"
#include "server/service/audience.hpp"
#include "server/service/room.hpp"

namespace chess::server {

/// The rooms: one for each unfinished game, and one for a finished game while someone is asking about it.
class Hall final : private Room::Host {
public:
    /// The room is valid during the call. Work that is submitted to it keeps it so.
    using Visit = std::function<void(const Result<Room*, Refusal>&)>;

    Hall(Store& store, Scheduler& scheduler, Chance& chance, Roster& roster, Audience& audience)
        : store_(store), scheduler_(scheduler), chance_(chance), roster_(roster), audience_(audience) {}

    /// Stores a new game under a new code, and tells its players.
    void open(Changes changes, Visit visit);

    /// Finds the game, in the store if need be.
    void enter(const GameCode& game, const Visit& visit);

private:
    void on_changed(Room& room, const Events& events) override;
    void on_idle(Room& room) override;

    Result<Room*, Refusal> admit_stored(const GameCode& game, const Result<Events, StoreFailure>& stored);
    Room& admit(Match match);
    void update_roster(const Match& match);

    Store& store_;
    Scheduler& scheduler_;
    Chance& chance_;
    Roster& roster_;
    Audience& audience_;
    std::map<GameCode, Room> rooms_;
};

}  // namespace chess::server
