#pragma once

#include <functional>
#include <map>

#include "common/base/result.hpp"
#include "server/domain/tournaments/tournament.hpp"

// What can be asked of a tournament, and what comes of it. The service has seen to who may ask.
namespace chess::server::tournaments {

/// A player for themselves, or an entrant whom an organiser names.
using Who = std::variant<PlayerId, EntrantNumber>;

/// One who has entered before comes back.
struct Enter {
    Entry entry;
};

struct SetAttendance {
    Who who;
    Attendance attendance = Attendance::present;
};

struct AskBye {
    Who who;
    std::optional<int> round;
    bool cancel = false;
};

struct PairNext {};
struct StartNext {};

/// What a `PairingJob` came to.
struct TakePairing {
    std::optional<Seatings> boards;  ///< Nothing if there is no legal pairing.
    bool starts = false;
    std::vector<EntrantNumber> draw;  ///< Of a round robin, with its first round.
};

struct PairByHand {
    Seating board;
};

struct SetResult {
    BoardNumber board;
    BoardResult result = BoardResult::draw;
};

struct End {};

struct Publish {
    bool published = true;
};

/// Time has passed, or games have ended.
struct Wake {};

using Command = std::variant<Enter, SetAttendance, AskBye, PairNext, StartNext, TakePairing, PairByHand, SetResult, End,
                             Publish, Wake>;

/// What a board's game came to.
struct GameEnding {
    BoardResult result = BoardResult::draw;
    ByColor<bool> berserk{};
};

/// What a director knows besides the tournament.
struct Context {
    WallTime now;
    std::function<bool(const PlayerId&)> is_online;
    const std::map<BoardNumber, GameEnding>& endings;  ///< Of pending boards.
    bool is_pairing = false;                           ///< A job's result has yet to be taken.
    WallTime last_pairing;                             ///< When the latest job began.
    std::size_t boards_from_last_pairing = 0;

    /// A round that fell due before the server was up waits this long, for its players to come back.
    WallTime up_since;
    Millis restart_grace{};
};

/// It holds all that it needs, and so can run on any thread.
using PairingJob = std::function<TakePairing()>;

/// Changes to store, a pairing to work out first, or a refusal.
struct Ruling {
    // NOLINTBEGIN(google-explicit-constructor): each of the three should be returned plainly.
    Ruling(Changes made) : changes(std::move(made)) {}
    Ruling(PairingJob needed) : job(std::move(needed)) {}
    Ruling(Refusal why) : refusal(std::move(why)) {}
    // NOLINTEND(google-explicit-constructor)

    Changes changes;
    PairingJob job;
    std::optional<Refusal> refusal;
};

}  // namespace chess::server::tournaments
