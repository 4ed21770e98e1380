#include "client/controller/handshake.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/controller/form_mode.hpp"
#include "client/model/menu.hpp"

namespace chess::client {

using namespace std::chrono_literals;

void Handshake::on_connected() {
    token_index_ = 0;
    say_hello();
}

void Handshake::on_disconnected(const std::string& explanation) {
    // A server that has never answered is more likely a mistake than an outage.
    Model& model = context_.model();
    if (model.link == Link::connecting && model.needs_server) {
        context_.effects().exit = {.failed = true, .message = explanation};
        return;
    }
    if (model.link == Link::connecting) {
        model.link = Link::absent;
        const std::vector<MenuItem> menu = home_menu(model);
        const auto computer = std::ranges::find(menu, MenuItem::Id::computer, &MenuItem::id);
        if (model.menu_row == 0) model.menu_row = static_cast<std::size_t>(computer - menu.begin());
        context_.warn(explanation + " You can still play offline.");
    }
    try_again();
}

void Handshake::on_welcomed(const proto::HelloReply& reply) {
    Model& model = context_.model();
    if (model.link == Link::absent) context_.say("");
    model.link = Link::online;
    model.me = reply.player;
    failures_ = 0;
    model.invite = reply.invite;
    model.features = reply.features;
    model.registration = reply.registration;
    model.challenges.clear();
    if (model.muted) context_.send(proto::Mute{});
    if (model.lobby) context_.send(model.lobby->place);
    const Identity& identity = model.identity;
    if (!identity.account.empty() && !model.me.account) {
        context_.warn("You have been logged out, and are a guest.");
    } else if (!identity.tokens.empty() && token_index_ >= identity.tokens.size()) {
        context_.say("Not known here, so you are a new guest.");
    }
    keep_token({reply.player, reply.token});
}

void Handshake::on_logged_in(const proto::LoginReply& reply) {
    Model& model = context_.model();
    const proto::PlayerInfo player = reply.player;
    const bool is_same_player = model.link == Link::online && player.id == model.me.id;
    // A guest who logs in keeps their token, and so has their games again after logging out.
    if (is_same_player && !model.identity.tokens.empty()) model.identity.tokens.erase(model.identity.tokens.begin());
    keep_token(reply);
    model.dialog = {};
    model.page.reset();
    if (is_same_player) {
        model.me = player;
    } else {
        switch_player();
    }
    context_.say(fmt::format("You are logged in as {}.", player.name));
}

void Handshake::on_logged_out() {
    Identity& identity = context_.model().identity;
    if (!identity.tokens.empty()) identity.tokens.erase(identity.tokens.begin());
    identity.account.clear();
    switch_player();
    context_.say("You are logged out.");
}

void Handshake::keep_token(const proto::LoginReply& reply) {
    Identity& identity = context_.model().identity;
    identity.account = reply.player.account ? reply.player.name : "";
    auto& tokens = identity.tokens;
    std::erase(tokens, reply.token);
    tokens.insert(tokens.begin(), reply.token);
    tokens.resize(std::min(tokens.size(), Identity::most_tokens));
}

void Handshake::switch_player() {
    Model& model = context_.model();
    model.link = Link::switching;
    model.page.reset();
    model.seek.reset();
    context_.forget_requests();
    context_.effects().reconnect_after = Millis::zero();
}

void Handshake::on_refused(const proto::Error& refusal) {
    Model& model = context_.model();
    if (refusal.code == proto::ErrorCode::banned || refusal.code == proto::ErrorCode::insecure) {
        context_.effects().exit = {.failed = true, .message = text::printable(refusal.message)};
        return;
    }
    if (refusal.code == proto::ErrorCode::login_required) {
        failures_ = 0;
        if (std::exchange(model.link, Link::logged_out) == Link::logged_out) return send_form_again(context_);
        model.registration.reset();
        model.me = {};
        model.table.reset();
        model.games.clear();
        model.page = proto::Profile();
        return context_.warn(refusal.message);
    }
    // The connection is closed next, and the new one finds out who the player is now.
    if (refusal.code == proto::ErrorCode::bad_token && model.link == Link::online) return switch_player();
    if (refusal.code == proto::ErrorCode::bad_token && token_index_ < context_.model().identity.tokens.size()) {
        ++token_index_;
        return say_hello();
    }
    if (model.link != Link::logged_out) context_.warn(refusal.message);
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
    if (model.link == Link::online) context_.say("");
    if (model.link != Link::logged_out && model.link != Link::absent) model.link = Link::reconnecting;
    if (auto* form = std::get_if<Form>(&model.dialog); form != nullptr && model.link != Link::logged_out)
        form->is_sent = false;
    context_.study_request().reset();
    if (std::exchange(model.download, std::nullopt)) context_.warn("The connection was lost, so nothing was saved.");
    model.ping.reset();
    context_.forget_requests();
    const bool in_a_game = (model.table && !model.table->game().is_finished()) || model.games.timed_game_under_way();
    context_.effects().reconnect_after = std::min(125ms * (1 << failures_), in_a_game ? 2000ms : 10'000ms);
    failures_ = std::min(failures_ + 1, 8);
}

}  // namespace chess::client
