#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "proto/messages.hpp"
#include "server/domain/random.hpp"

namespace chess::server {

/// When to probe a peer, when to give it up, and how far away it is.
class Heartbeat {
public:
    Heartbeat(Random& random, Instant now) : random_(random), heard_(now), probed_(now - proto::probe_interval) {}

    Instant next_probe_at() const { return probed_ + proto::probe_interval; }
    Instant dead_at() const { return heard_ + proto::longest_silence; }

    /// The quickest of the last few, since a slow answer may be the peer's doing and a quick one cannot be.
    Millis round_trip() const { return answers_ > 0 ? std::ranges::min(recent_) : Millis::zero(); }

    /// The number is random, so that it cannot be answered before it arrives.
    proto::Probe probe(Instant now) {
        probed_ = now;
        return {.probe = awaited_.emplace(random_.below(std::numeric_limits<std::int32_t>::max()))};
    }

    void on_heard(Instant now) { heard_ = now; }

    void on_pong(std::int64_t probe, Instant arrival) {
        if (awaited_ != probe) return;
        awaited_.reset();
        if (answers_ == 0) recent_.fill(Millis::max());
        recent_.at(answers_++ % recent_.size()) = elapsed(probed_, arrival);
    }

private:
    Random& random_;
    Instant heard_;
    Instant probed_;
    std::optional<std::int64_t> awaited_;
    std::array<Millis, 3> recent_{};
    std::size_t answers_ = 0;
};

}  // namespace chess::server
