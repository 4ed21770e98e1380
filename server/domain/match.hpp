#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/base/result.hpp"
#include "common/chess/game.hpp"
#include "server/domain/events.hpp"

namespace chess::server {

/// A game between two seats: the state that its events add up to. Only `apply` changes it, so a match that is
/// replayed from its log is the match that was played. `decide`, in referee.hpp, says which events may follow.
class Match {
public:
    /// Throws `std::invalid_argument` if the events are not a game.
    static Match replay(GameCode code, std::span<const Event> events);

    /// Throws `std::invalid_argument` if the event cannot follow the ones before it.
    void apply(const Event& event);

    const GameCode& code() const { return code_; }
    const Opened& terms() const { return terms_; }
    WallTime opened_at() const { return opened_at_; }
    const Game& game() const { return game_; }
    Color turn() const { return game_.position().turn(); }
    Status status() const;
    Revision revision() const { return revision_; }

    /// The revision at which the position last changed.
    Revision position_revision() const { return position_revision_; }

    const ByColor<std::optional<PlayerInfo>>& seats() const { return seats_; }

    /// Those who are seated, each once.
    std::vector<const PlayerInfo*> players() const;

    /// The player's colour; for one who holds both seats, the side to move.
    std::optional<Color> color_of(const PlayerId& player) const;

private:
    Match(GameCode code, const Opened& terms, WallTime opened_at);

    void on(const Opened& opened);
    void on(const Seated& seated);
    void on(const Moved& moved);
    void on(const Ended& ended);

    GameCode code_;
    Opened terms_;
    WallTime opened_at_;
    Game game_;
    ByColor<std::optional<PlayerInfo>> seats_;
    Revision revision_ = 1;
    Revision position_revision_ = 0;
};

}  // namespace chess::server
