#pragma once

#include <functional>
#include <utility>

#include "server/service/ports/engines.hpp"

namespace chess::server {

/// Counts the engines that are busy, for all who share them.
class EngineSlots {
public:
    /// `offer` gives free engines to those who wait for one, in their order of precedence.
    EngineSlots(const Engines& engines, std::function<void()> offer) : engines_(engines), offer_(std::move(offer)) {}

    bool has_free() const { return busy_ < engines_.count(); }
    void take() { ++busy_; }
    void release() {
        --busy_;
        offer();
    }
    void offer() const { offer_(); }

private:
    const Engines& engines_;
    std::function<void()> offer_;
    int busy_ = 0;
};

}  // namespace chess::server
