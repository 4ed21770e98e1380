#include "client/app/client.hpp"

#include <csignal>

#include "client/app/screen_frontend.hpp"

namespace chess::client {

namespace {

Instant now() {
    return std::chrono::steady_clock::now();
}

Model first_model(const Options& options, const Profile& profile) {
    Model model{.server = options.server.str(), .identity = {.name = options.name}};
    profile.recall(model);
    model.pace = options.pace.value_or(model.pace);
    return model;
}

}  // namespace

Client::Client(const Options& options)
    : options_(options),
      link_(reactor_, options.server, *this),
      profile_(options.server.key(), options.name),
      controller_(first_model(options, profile_), options.destination) {}

Exit Client::run() {
    // Before the terminal is taken, so that no signal can leave it so, and ncurses installs no handlers of its own.
    reactor_.watch_signals({SIGINT, SIGTERM, SIGHUP, SIGWINCH}, [this](int signal) { on_signal(signal); });
    frontend_ = std::make_unique<ScreenFrontend>(options_.ascii);
    reactor_.watch_input([this] { frontend_->read([this](Key key) { carry_out(controller_.on_key(key, now())); }); },
                         [this] { on_signal(SIGHUP); });
    link_.connect();
    carry_out({});
    reactor_.run();
    frontend_.reset();
    return exit_.value_or(Exit{});
}

void Client::on_connected() {
    carry_out(controller_.on_connected(now()));
}
void Client::on_notice(const proto::DecodedNotice& notice) {
    carry_out(controller_.on_notice(notice, now()));
}
void Client::on_disconnected(LinkFailure failure) {
    carry_out(controller_.on_disconnected(explain(failure, link_.address())));
}

void Client::on_signal(int signal) {
    if (signal == SIGWINCH) frontend_->on_resize();
    carry_out(signal == SIGWINCH ? Effects{} : Effects{.exit = Exit{}});
}

void Client::carry_out(const Effects& effects) {
    if (exit_) return;
    // Before any request goes, so that no game can start under a token that a crash would lose.
    if (auto trouble = profile_.keep(controller_.model())) controller_.on_trouble(std::move(*trouble));
    for (const Outgoing& outgoing : effects.requests) link_.send(proto::encode(outgoing.request, outgoing.id));
    if (effects.reconnect_after) link_.connect(*effects.reconnect_after);
    exit_ = effects.exit;
    if (exit_) return reactor_.stop();
    // One drawing serves a whole burst of keys or messages.
    if (!std::exchange(redraw_due_, true)) reactor_.post([this] { redraw(); });
}

void Client::redraw() {
    redraw_due_ = false;
    reactor_.set_alarm(frontend_->show(controller_.model(), now()), [this] { redraw(); });
}

}  // namespace chess::client
