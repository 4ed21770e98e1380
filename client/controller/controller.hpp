#pragma once

#include <string>

#include "client/controller/conversation.hpp"

namespace chess::client {

/// Takes a key or a message, changes the model, and returns what is to be done outside. It does no input or output.
class Controller {
public:
    Controller(Model model, proto::Hello hello, Destination destination)
        : context_(std::move(model)), conversation_(context_, std::move(hello), std::move(destination)) {}

    const Model& model() const { return context_.model(); }

    Effects on_key(Key key);
    Effects on_connected();
    Effects on_disconnected(const std::string& explanation);
    Effects on_notice(const proto::DecodedNotice& notice);

private:
    Context context_;
    Conversation conversation_;
};

}  // namespace chess::client
