#pragma once

#include <optional>
#include <utility>

#include "client/model/backoff.hpp"

namespace chess::client::lichess {

/// The waits before something is opened again. They start small again only once it has lasted, so that a site which
/// takes each attempt and drops it at once is not hammered.
class SteadyBackoff {
public:
    static constexpr std::chrono::seconds lasting{10};

    SteadyBackoff(Millis longest, Instant now)
        : longest_(longest), backoff_(static_cast<std::uint32_t>(now.time_since_epoch().count())) {}

    void on_opened(Instant now) { opened_at_ = now; }

    Millis next(Instant now) {
        if (const auto opened_at = std::exchange(opened_at_, std::nullopt); opened_at && now - *opened_at >= lasting)
            backoff_.reset();
        return backoff_.next(longest_);
    }

private:
    Millis longest_;
    Backoff backoff_;
    std::optional<Instant> opened_at_;
};

}  // namespace chess::client::lichess
