#pragma once

#include <optional>

#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// A chess clock as a value. It never reads the time.
///
/// Each move is forgiven the mover's network lag, out of a quota. A client can make its lag look as long as it likes,
/// so the quota is what bounds the gain: a second at the start, and a tenth of a second a move.
class Clock {
public:
    static constexpr Millis most_lag_per_move{500};
    static constexpr Millis full_lag_quota{1000};
    static constexpr Millis lag_quota_per_move{100};

    /// What one side has.
    struct Balance {
        Millis left{};
        Millis lag_quota = full_lag_quota;

        friend bool operator==(const Balance&, const Balance&) = default;
        static void fields(auto& self, auto& field) {
            field("left_ms", self.left);
            field("lag_quota_ms", self.lag_quota);
        }
    };

    explicit Clock(TimeControl control);

    std::optional<Color> running() const { return running_; }

    /// Never less than zero.
    Millis left(Color color, Instant now) const;

    /// When the running side has lost, allowing for a move that is still on its way. Nothing if the clock stands.
    std::optional<Instant> flag_falls_at(Millis lag) const;

    /// The side's balance if its clock were stopped now, with its lag forgiven.
    Balance charged(Color color, Instant now, Millis lag) const;

    /// The same, with what completing a move earns.
    Balance after_move(Color color, Instant now, Millis lag) const;

    const Balance& balance(Color color) const { return balances_[color]; }
    void set(Color color, Balance balance) { balances_[color] = balance; }

    /// From now on the side has that much time, and no increment.
    void go_berserk(Color color, Millis time);
    const ByColor<bool>& berserk() const { return berserk_; }

    /// Neither of these charges anybody.
    void start(Color color, Instant now);
    void stop() { running_.reset(); }

private:
    Millis thought(Color color, Instant now) const { return running_ == color ? elapsed(since_, now) : Millis::zero(); }
    Millis forgivable(Color color, Millis lag) const;

    Millis increment_;
    ByColor<Balance> balances_;
    std::optional<Color> running_;
    ByColor<bool> berserk_{};
    Instant since_;
};

/// What is left to a side that goes berserk: half its time, or all of it if the increments that it gives up in forty
/// moves come to more, as in 1+2.
constexpr Millis berserk_time(const TimeControl& control) {
    return control.initial < 40 * control.increment ? control.initial : control.initial / 2;
}

}  // namespace chess::server
