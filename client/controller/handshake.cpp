#include "client/controller/handshake.hpp"

#include <algorithm>

namespace chess::client {

using namespace std::chrono_literals;

void Handshake::on_connected() {
    token_index_ = 0;
    say_hello();
}

void Handshake::on_disconnected(const std::string& explanation) {
    // A server that has never answered is more likely a mistake than an outage.
    if (context_.model().link == Link::connecting) {
        context_.effects().exit = {.failed = true, .message = explanation};
    } else {
        try_again();
    }
}

void Handshake::on_welcomed(const proto::Ok& reply) {
    Model& model = context_.model();
    model.link = Link::online;
    model.me = reply.player.value_or(proto::PlayerInfo{});
    failures_ = 0;
    model.invite = reply.invite;
    if (model.muted) context_.send(proto::Mute{});
    if (model.lobby) context_.send(model.lobby->place);
    if (!reply.token) return;

    auto& tokens = model.identity.tokens;
    if (!tokens.empty() && token_index_ >= tokens.size()) context_.say("Not known here, so you are a new guest.");
    std::erase(tokens, *reply.token);
    tokens.insert(tokens.begin(), *reply.token);
    tokens.resize(std::min(tokens.size(), Identity::most_tokens));
}

void Handshake::on_refused(const proto::Error& refusal) {
    if (refusal.code == proto::ErrorCode::bad_token && token_index_ < context_.model().identity.tokens.size()) {
        ++token_index_;
        return say_hello();
    }
    context_.warn(refusal.message);
    on_disconnected("The server turned you away. " + text::printable(refusal.message));
}

void Handshake::say_hello() {
    const Identity& identity = context_.model().identity;
    proto::Hello hello{.name = identity.name, .heartbeat = true};
    if (token_index_ < identity.tokens.size()) hello.token = identity.tokens[token_index_];
    context_.send(std::move(hello));
}

void Handshake::try_again() {
    Model& model = context_.model();
    if (std::exchange(model.link, Link::reconnecting) == Link::online) context_.say("");
    model.ping.reset();
    context_.forget_requests();
    const bool in_a_game = (model.table && !model.table->game().is_finished()) || model.games.timed_game_under_way();
    context_.effects().reconnect_after = std::min(125ms * (1 << failures_), in_a_game ? 2000ms : 10'000ms);
    failures_ = std::min(failures_ + 1, 8);
}

}  // namespace chess::client
