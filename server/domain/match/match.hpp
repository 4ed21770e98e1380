#pragma once

#include <array>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

#include "common/chess/game.hpp"
#include "server/domain/match/events.hpp"
#include "server/domain/match/offers.hpp"

namespace chess::server {

/// Those who are seated at a game, each once. It points into the seats.
class SeatedPlayers {
public:
    explicit SeatedPlayers(const proto::Seats& seats);

    auto begin() const { return players_.begin(); }
    auto end() const { return players_.begin() + size_; }
    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const PlayerInfo& front() const { return *players_.front(); }

private:
    std::array<const PlayerInfo*, 2> players_{};
    int size_ = 0;
};

/// A game between two seats: the state that its events add up to. A match that is replayed from its log is the match
/// that was played. `decide`, in referee.hpp, says which events may follow.
class Match {
public:
    /// Throws `std::invalid_argument` if the events are not a game.
    static Match replay(GameCode code, std::span<const Event> events, Instant now);

    /// `now` is when the event was stored: the next turn starts then, so a commit costs nobody time. Throws
    /// `std::invalid_argument` if the event cannot follow the ones before it.
    void apply(const Event& event, Instant now);

    /// Stops time during an outage. This is the one change that is not an event, since the store may be what failed.
    /// It lasts until an event starts a turn, which a `Resumed` should do by `until` at the latest.
    void pause(Instant now, Millis lag, Instant until);
    const std::optional<Instant>& paused_until() const { return paused_until_; }

    const GameCode& code() const { return code_; }
    const Opened& terms() const { return terms_; }
    WallTime opened_at() const { return opened_at_; }
    const Game& game() const { return game_; }
    Color turn() const { return game_.position().turn(); }
    Status status() const;
    Revision revision() const { return revision_; }
    const std::optional<Clock>& clock() const { return clock_; }
    const Offers& offers() const { return offers_; }
    const std::optional<GameCode>& rematch() const { return rematch_; }
    int takebacks() const { return takebacks_; }
    ByColor<bool> berserk() const { return clock_ ? clock_->berserk() : ByColor<bool>{}; }
    bool was_declined() const { return declined_; }
    std::optional<proto::DeclineReason> decline_reason() const { return decline_reason_; }

    /// The clocks when each position arose, from the start on. Empty in an untimed game.
    const std::vector<ByColor<Millis>>& times_by_ply() const { return times_by_ply_; }
    bool both_have_moved() const { return game_.ply() >= 2; }
    bool has_moved(Color color) const { return game_.ply() > (color == turn() ? 1 : 0); }

    /// Whether a clock runs, or would but for a pause.
    bool is_on_the_clock() const { return clock_ && both_have_moved() && status() == Status::active; }

    /// The revision at which the position last changed.
    Revision position_revision() const { return position_revision_; }

    /// When the side to move got the turn, on both clocks.
    const Moment& turn_began() const { return turn_began_; }

    /// By when the side to move must move. Nothing but in a correspondence game that is under way.
    std::optional<WallTime> move_due() const {
        return terms_.days && status() == Status::active ? std::optional(move_due_) : std::nullopt;
    }

    /// Since when the clocks have run without a pause.
    Instant running_since() const { return running_since_; }

    const ByColor<std::optional<PlayerInfo>>& seats() const { return seats_; }

    SeatedPlayers players() const { return SeatedPlayers(seats_); }

    /// The player's colour; for one who holds both seats, the side to move.
    std::optional<Color> color_of(const PlayerId& player) const { return proto::color_of(player, seats_, turn()); }

private:
    Match(GameCode code, const Opened& terms, const Moment& opened);

    void on(const Opened& opened, const Moment& now) const;
    void on(const Seated& seated, const Moment& now);
    void on(const Moved& moved, const Moment& now);
    void on(const Ended& ended, const Moment& now);
    void on(const Offered& offered, const Moment& now);
    void on(const Declined& declined, const Moment& now);
    void on(const TookBack& took_back, const Moment& now);
    void on(const Resumed& resumed, const Moment& now);
    void on(const WentBerserk& went_berserk, const Moment& now);
    void on(const Rematched& rematched, const Moment& now);

    void settle_clock(const std::optional<Clock::Balance>& balance);
    void begin_turn(const Moment& now);

    GameCode code_;
    Opened terms_;
    WallTime opened_at_;
    Game game_;
    ByColor<std::optional<PlayerInfo>> seats_;
    std::optional<Clock> clock_;
    std::vector<ByColor<Millis>> times_by_ply_;
    Offers offers_;
    std::optional<GameCode> rematch_;
    int takebacks_ = 0;
    bool declined_ = false;
    std::optional<proto::DeclineReason> decline_reason_;
    Revision revision_ = 1;
    Revision position_revision_ = 0;
    Moment turn_began_;
    WallTime move_due_;
    Instant running_since_;
    std::optional<Instant> paused_until_;
};

}  // namespace chess::server
