#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/controller/context.hpp"
#include "proto/codec.hpp"

namespace chess::client {

/// Where the command line asked to go.
using Destination = std::variant<std::monostate, proto::Seek, proto::Join, proto::Watch>;

/// The client's half of the protocol: it greets the server, and brings replies and events into the model.
class Conversation {
public:
    Conversation(Context& context, proto::Hello hello, Destination destination)
        : context_(context), hello_(std::move(hello)), destination_(std::move(destination)) {}

    void on_connected();
    void on_disconnected(const std::string& explanation);
    void on_notice(const proto::DecodedNotice& decoded);

private:
    void on_accepted(const proto::Request& request, const proto::Ok& reply);
    void on_refused(const proto::Request& request, const proto::Error& refusal);
    void on_greeted(const proto::Ok& reply);
    void on_state(const proto::State& state);
    void open(const proto::GameCode& game);
    Model& model() { return context_.model(); }

    Context& context_;
    proto::Hello hello_;
    Destination destination_;
    std::optional<proto::GameCode> wanted_;  ///< The game to show when its state comes.
    std::optional<KnownGame> newest_;        ///< A full state may come before the reply that names its game.
};

}  // namespace chess::client
