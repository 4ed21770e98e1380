#include "client/app/client.hpp"

#include <csignal>

#include "client/app/screen_frontend.hpp"

namespace chess::client {

Client::Client(const Options& options)
    : options_(options),
      link_(reactor_, options.server, *this),
      controller_({.server = options.server.str()}, {.name = options.name}, options.destination) {}

Exit Client::run() {
    // Before the terminal is taken, so that no signal can leave it so, and ncurses installs no handlers of its own.
    reactor_.watch_signals({SIGINT, SIGTERM, SIGHUP, SIGWINCH}, [this](int signal) { on_signal(signal); });
    frontend_ = std::make_unique<ScreenFrontend>(options_.ascii);
    reactor_.watch_input([this] { frontend_->read([this](Key key) { carry_out(controller_.on_key(key)); }); },
                         [this] { on_signal(SIGHUP); });
    link_.connect();
    carry_out({});
    reactor_.run();
    frontend_.reset();
    return exit_.value_or(Exit{});
}

void Client::on_connected() {
    carry_out(controller_.on_connected());
}
void Client::on_notice(const proto::DecodedNotice& notice) {
    carry_out(controller_.on_notice(notice));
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
    for (const Outgoing& outgoing : effects.requests) link_.send(proto::encode(outgoing.request, outgoing.id));
    exit_ = effects.exit;
    if (exit_) return reactor_.stop();
    // One drawing serves a whole burst of keys or messages.
    if (std::exchange(redraw_due_, true)) return;
    reactor_.post([this] {
        redraw_due_ = false;
        frontend_->show(controller_.model());
    });
}

}  // namespace chess::client
