#pragma once

#include <optional>
#include <utility>

#include "common/base/time.hpp"

namespace chess::server {

/// For how long a move may have lain in its socket, because its session was full and waiting for the server.
///
/// A peer can keep its own session full for as long as it likes. So only a wait that no healthy server needs for one
/// request is excused, and only for what is read soon after it.
class UnreadTime {
public:
    static constexpr Millis shortest_excused{250};
    static constexpr Millis time_to_catch_up{1000};

    /// The session reads no more until the request that it is serving has been answered.
    void begin_wait(Instant now) { waiting_since_ = waiting_since_.value_or(now); }
    bool is_waiting() const { return waiting_since_.has_value(); }

    /// The wait turns out to be of the peer's choosing.
    void cancel_wait() { waiting_since_.reset(); }

    void end_wait(Instant now) {
        const Instant since = std::exchange(waiting_since_, std::nullopt).value_or(now);
        if (now - since < shortest_excused) return;
        excused_ = excused_at(since) + elapsed(since, now);
        lapses_at_ = now + time_to_catch_up;
    }

    /// How much earlier a move counts as having come, if it is read now.
    Millis excused_at(Instant now) const { return now < lapses_at_ ? excused_ : Millis::zero(); }

    /// The earliest arrival that a move which is still unread could be given.
    Instant read_up_to(Instant now) const {
        const Instant stopped = waiting_since_.value_or(now);
        return stopped - excused_at(stopped);
    }

private:
    std::optional<Instant> waiting_since_;
    Millis excused_{};
    Instant lapses_at_;
};

}  // namespace chess::server
