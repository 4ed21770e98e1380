#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "server/service/core/session.hpp"

namespace chess::server {

/// Tells events to crowds, in order, and in slices between which the loop does other work. A few sessions are told
/// before `tell` returns.
class Fanout {
public:
    explicit Fanout(Scheduler& scheduler) : scheduler_(scheduler) {}

    /// Nothing if there is room for another event. A request that would add one asks first.
    std::optional<Refusal> congestion() const;

    void tell(std::shared_ptr<const OutgoingEvent> event, const std::vector<Session*>& audience);

private:
    static constexpr int slice = 32;
    static constexpr std::size_t most_waiting = 64;

    struct Delivery {
        std::shared_ptr<const OutgoingEvent> event;
        std::vector<std::weak_ptr<Session>> untold;
    };

    void tell_next_slice();

    Scheduler& scheduler_;
    std::deque<Delivery> waiting_;
};

}  // namespace chess::server
