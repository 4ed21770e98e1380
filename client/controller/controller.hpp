#pragma once

#include <string>

#include "client/controller/conversation.hpp"

namespace chess::client {

/// Takes a key or a message, changes the model, and returns what is to be done outside. It does no input or output,
/// and never reads the time.
class Controller {
public:
    Controller(Model model, Destination destination)
        : context_(std::move(model)), conversation_(context_, std::move(destination)) {}

    const Model& model() const { return context_.model(); }

    Effects on_key(Key key, Instant now);
    Effects on_connected(Instant now);
    Effects on_disconnected(const std::string& explanation);
    Effects on_notice(const proto::DecodedNotice& notice, Instant now);

    /// Something outside went wrong that the player should hear of.
    void on_trouble(std::string text) { context_.warn(std::move(text)); }

private:
    Context context_;
    Conversation conversation_;
};

}  // namespace chess::client
