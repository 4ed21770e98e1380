#pragma once

#include <functional>

#include "client/core/controller.hpp"

namespace chess::client {

/// The player's side of the client: it shows the screens and collects input.
class Frontend {
public:
    using Deliver = std::function<void(const Input&)>;

    virtual ~Frontend() = default;

    /// Passes on the input that has arrived, without waiting. Returns whether to call again when there is more.
    virtual bool read(Controller& controller, const Deliver& deliver) = 0;

    /// Called after every change.
    virtual void on_change(const Context& /*context*/) {}

    /// Called after a burst of changes. Returns when to call again even if nothing happens.
    virtual std::optional<Instant> show(const Context& context) = 0;

    virtual void ring() = 0;
    virtual void copy(const std::string& /*content*/) {}
    virtual void on_resize() {}

    /// Around Ctrl-Z.
    virtual void release_terminal() {}
    virtual void reclaim_terminal() {}
};

}  // namespace chess::client
