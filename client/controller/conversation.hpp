#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/controller/handshake.hpp"
#include "client/controller/usher.hpp"
#include "proto/codec.hpp"

namespace chess::client {

/// The client's half of the protocol: it brings replies and events into the model.
class Conversation {
public:
    Conversation(Context& context, Destination destination);

    void on_connected() { handshake_.on_connected(); }
    void on_disconnected(const std::string& explanation) { handshake_.on_disconnected(explanation); }
    void on_notice(const proto::DecodedNotice& decoded);

    /// A request has named a game whose state is still to come.
    bool awaits_game() const { return usher_.awaits_game(); }

private:
    void on_accepted(const Context::Sent& sent, const proto::Ok& reply);
    void on_refused(const proto::Request& request, const proto::Error& refusal);

    void on_welcomed(const proto::HelloReply& reply);

    /// Every game that the server had to tell of after hello has come.
    void on_caught_up();

    void on_pgn(const proto::PgnReply& reply);

    void on_challenged(const proto::Challenged& challenge);
    void on_said(const proto::Said& said);

    Model& model() { return context_.model(); }

    Context& context_;
    Handshake handshake_;
    Usher usher_;
    bool catching_up_ = false;
    bool first_time_ = true;
};

}  // namespace chess::client
