#pragma once

#include <functional>

#include "client/controller/controller.hpp"

namespace chess::client {

/// The player's side of the client: it shows the model and collects input.
class Frontend {
public:
    virtual ~Frontend() = default;

    /// Passes on all the input that has arrived, without waiting for more.
    virtual void read(const std::function<void(Key)>& deliver) = 0;
    /// Returns when to show it again even if nothing happens.
    virtual std::optional<Instant> show(const Model& model, Instant now) = 0;
    virtual void on_resize() = 0;
};

}  // namespace chess::client
