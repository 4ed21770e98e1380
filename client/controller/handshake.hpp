#pragma once

#include <string>

#include "client/controller/context.hpp"
#include "proto/messages.hpp"

namespace chess::client {

/// Getting online and staying so: hello, tokens, and trying again when the connection is lost.
class Handshake {
public:
    explicit Handshake(Context& context) : context_(context) {}

    void on_connected();
    void on_disconnected(const std::string& explanation);
    void on_welcomed(const proto::HelloReply& reply);
    void on_refused(const proto::Error& refusal);

    /// The server has given an account's token.
    void on_logged_in(const proto::LoginReply& reply);
    void on_logged_out();

private:
    void keep_token(const proto::LoginReply& reply);
    void switch_player();
    void say_hello();
    void try_again();

    Context& context_;
    std::size_t token_index_ = 0;
    int failures_ = 0;
};

}  // namespace chess::client
