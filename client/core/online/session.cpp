#include "client/core/online/session.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "client/core/context.hpp"

namespace chess::client {

using namespace std::chrono_literals;

Session::Session(Context& context, Plan plan)
    : context_(context),
      plan_(std::move(plan)),
      link_(plan_.kind == ServerKind::none ? Link::absent : Link::connecting) {}

bool Session::has_feature(const std::string& name) const {
    return std::ranges::count(welcome_.features, name) > 0;
}

std::string Session::greeting() const {
    if (is_offline()) return "Offline";
    if (kind() == ServerKind::none) return "Not connected";
    if (link_ == Link::absent) return "No server answers at " + server();
    if (link_ == Link::logged_out) return "Not logged in on " + server();
    if (!is_online()) return "Connecting to " + server() + "...";
    return me().name + " on " + server() + (me().account ? "" : ", as a guest");
}

std::optional<std::string> Session::obstacle_to(std::string_view type) const {
    if (!abilities().takes(type)) return fmt::format("That cannot be done on {}.", server());
    const bool is_a_way_in =
        type == proto::LogIn::type || type == proto::Register::type || type == proto::AcceptInvitation::type;
    const bool linked = is_online() || type == proto::Hello::type || (link_ == Link::logged_out && is_a_way_in);
    if (linked && requests_.size() < PendingRequests::most) return std::nullopt;
    if (kind() == ServerKind::none) return "That needs a server. Type online to connect.";
    if (linked || link_ != Link::logged_out) return "The server is not answering. Try again when it is back.";
    return fmt::format("This server takes no guests. Type login{}.",
                       registration() == proto::Registration::closed ? "" : ", or register");
}

void Session::on_connected() {
    token_index_ = 0;
    say_hello();
}

void Session::on_disconnected(const std::string& explanation) {
    // A server that has never answered is more likely a mistake than an outage.
    if (link_ == Link::connecting && plan_.needs_server) return context_.fail(explanation);
    lost_at_ = lost_at_.value_or(context_.now());
    if (context_.is_scripted() && context_.now() - *lost_at_ >= scripts_patience) return context_.fail(explanation);
    if (link_ == Link::connecting) {
        link_ = Link::absent;
        context_.warn(explanation + " You can still play offline.");
    }
    if (is_online()) context_.say("");
    if (link_ != Link::logged_out && link_ != Link::absent) link_ = Link::reconnecting;
    ping_.reset();
    requests_.abandon();
    context_.announce(LinkChange::lost);

    const OpenGame* open = context_.screens().open_game();
    const bool in_a_game =
        (open != nullptr && !open->game().is_finished()) || context_.games().mine().timed_game_under_way();
    context_.effects().reconnect_after = backoff_.next(in_a_game || context_.is_scripted() ? 2s : 10s);
}

void Session::on_notice(const proto::DecodedNotice& decoded) {
    if (!decoded.notice) return;
    const proto::Notice& notice = *decoded.notice;
    const auto* id = decoded.id ? std::get_if<std::int64_t>(&*decoded.id) : nullptr;
    if (const auto* ok = std::get_if<proto::Ok>(&notice)) {
        if (id != nullptr) requests_.accept(*id, *ok);
    } else if (const auto* refusal = std::get_if<proto::Error>(&notice)) {
        // An error that answers nothing is the server turning the connection away.
        if (id == nullptr || !requests_.refuse(*id, *refusal)) on_turned_away(*refusal);
    } else if (const auto* probe = std::get_if<proto::Probe>(&notice)) {
        context_.send(proto::Pong{probe->probe}, {[this, sent = context_.now()](const auto& /*done*/) {
                          // A visitor's client runs beside the server, so its round trip says nothing of theirs.
                          if (context_.features().has_own_machine) ping_ = elapsed(sent, context_.now());
                      }});
    } else if (const auto* renamed = std::get_if<proto::Renamed>(&notice)) {
        on_renamed(renamed->player);
    } else {
        context_.announce(notice);
    }
}

void Session::on_logged_in(const proto::LoginReply& login) {
    const bool is_same_player = is_online() && login.player.id == me().id;
    // A guest who logs in keeps their token, and so has their games again after logging out.
    if (auto& tokens = plan_.identity.tokens; is_same_player && !tokens.empty()) tokens.erase(tokens.begin());
    keep_token(login.player, login.token);
    if (is_same_player) {
        welcome_.player = login.player;
    } else {
        switch_player();
    }
    context_.say(fmt::format("You are logged in as {}.", login.player.name));
}

void Session::on_logged_out() {
    if (auto& tokens = plan_.identity.tokens; !tokens.empty()) tokens.erase(tokens.begin());
    plan_.identity.account.clear();
    switch_player();
    context_.say("You are logged out.");
}

void Session::toggle_mute() {
    if (!context_.send(proto::Mute{!muted_})) return;
    muted_ = !muted_;
    context_.say(muted_ ? "Others' chat is off." : "Others' chat is on.");
}

bool Session::move_to(ServerKind kind) {
    if (!context_.features().has_own_machine) return context_.check("This server has no computer to play against.");
    // Elsewhere there are engines and puzzles, and no news of the games here.
    if (kind != plan_.kind && !(context_.check_no_clock_runs() && context_.check(context_.obstacle_to_help())))
        return false;
    if (!context_.make_way()) return false;
    if (kind == plan_.kind && link_ != Link::absent) return true;
    forget_player(Link::connecting);
    plan_.kind = kind;
    plan_.needs_server = false;
    context_.games().head_for({});
    context_.effects().move_to = kind;
    return true;
}

void Session::on_moved(std::string server, Identity identity) {
    plan_.server = std::move(server);
    plan_.identity = std::move(identity);
}

void Session::on_stranded(const std::string& explanation) {
    if ((plan_.needs_server && link_ == Link::connecting) || context_.is_scripted()) context_.fail(explanation);
    link_ = Link::absent;
    requests_.abandon();
    context_.warn(explanation);
}

void Session::say_hello() {
    proto::Hello hello{
        .name = identity().name, .heartbeat = true, .correspondence = true, .variants = proto::known_variants()};
    if (token_index_ < identity().tokens.size()) hello.token = identity().tokens[token_index_];
    context_.send(hello, {[this](const auto& welcome) { on_welcomed(welcome); },
                          [this](const auto& refusal) { on_turned_away(refusal); }});
}

void Session::on_welcomed(const proto::HelloReply& welcome) {
    if (link_ == Link::absent) context_.say("");
    if (const Screen* game = context_.screens().game_screen(); game != nullptr && welcome.player.id != me().id)
        context_.screens().close(*game);
    link_ = Link::online;
    welcome_ = welcome;
    was_welcomed_ = true;
    backoff_.reset();
    lost_at_.reset();
    if (muted_) context_.send(proto::Mute{});
    context_.variants().take_names(welcome.variants);
    if (!welcome.variants.empty())
        context_.send(proto::ListVariants{},
                      {[this](const auto& reply) { context_.variants().take_rules(reply.variants); }});
    if (!identity().account.empty() && !me().account) {
        context_.warn("You have been logged out, and are a guest.");
    } else if (!identity().tokens.empty() && token_index_ >= identity().tokens.size()) {
        context_.say("Not known here, so you are a new guest.");
    }
    keep_token(welcome.player, welcome.token);
    context_.announce(LinkChange::welcomed);

    // Requests are answered in order, so any answer to this marks the end of the states that follow hello.
    const auto on_caught_up = [this](const auto& /*answer*/) {
        catching_up_ = false;
        context_.announce(LinkChange::caught_up);
    };
    catching_up_ = context_.send(proto::Ping{}, {on_caught_up, on_caught_up});
}

void Session::on_turned_away(const proto::Error& refusal) {
    using proto::ErrorCode;
    if (refusal.code == ErrorCode::banned || refusal.code == ErrorCode::insecure)
        return context_.fail(text::printable(refusal.message));
    if (refusal.code == ErrorCode::login_required) {
        backoff_.reset();
        lost_at_.reset();
        if (link_ != Link::logged_out) {
            forget_player(Link::logged_out);
            context_.warn(refusal.message);
        }
        welcome_.registration = refusal.registration;
        return context_.announce(LinkChange::login_required);
    }
    // The connection is closed next, and the new one finds out who the player is now.
    if (refusal.code == ErrorCode::bad_token && is_online()) return switch_player();
    if (refusal.code == ErrorCode::bad_token && token_index_ < identity().tokens.size()) {
        ++token_index_;
        return say_hello();
    }
    if (link_ != Link::logged_out) context_.warn(refusal.message);
    on_disconnected("The server turned you away. " + text::printable(refusal.message));
}

void Session::on_renamed(const proto::PlayerInfo& player) {
    if (me().account && player.name != me().name) {
        plan_.identity.account = player.name;
        context_.notices().post(fmt::format("Your account is now called {}. Log in by that name.", player.name));
    }
    welcome_.player = player;
    if (!player.account) context_.say(fmt::format("Your name belongs to an account now, so you are {}.", player.name));
}

void Session::keep_token(const proto::PlayerInfo& player, const proto::Token& token) {
    plan_.identity.account = player.account ? player.name : "";
    auto& tokens = plan_.identity.tokens;
    std::erase(tokens, token);
    tokens.insert(tokens.begin(), token);
    tokens.resize(std::min(tokens.size(), Identity::most_tokens));
}

void Session::forget_player(Link link) {
    link_ = link;
    welcome_ = {};
    ping_.reset();
    requests_.abandon();
    context_.screens().clear();
    context_.games().forget();
    context_.variants().forget_server();
    context_.notices().clear();
}

void Session::switch_player() {
    forget_player(Link::switching);
    context_.effects().reconnect_after = Millis::zero();
}

}  // namespace chess::client
