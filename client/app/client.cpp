#include "client/app/client.hpp"

#include <csignal>
#include <system_error>

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/app/vetting.hpp"

namespace chess::client {
namespace {

Instant now() {
    return std::chrono::steady_clock::now();
}

Model first_model(const Options& options, const Profile& profile) {
    Model model{.server = options.server.str(), .text_mode = options.text, .identity = {.name = options.name}};
    profile.recall(model);
    model.pace = options.pace.value_or(model.pace);
    return model;
}

std::optional<SaveFailure> save(const SaveFile& file) {
    try {
        if (files::save(file.path, file.content, file.may_overwrite)) return std::nullopt;
        return SaveFailure{.exists = true};
    } catch (const std::system_error& cause) {
        return SaveFailure{.cause = cause.what()};
    }
}

/// Stops as Ctrl-Z would have, had it not been caught, and returns after `fg`.
void stop_until_continued() {
    struct sigaction stop{};
    struct sigaction caught{};
    stop.sa_handler = SIG_DFL;
    sigaction(SIGTSTP, &stop, &caught);
    std::raise(SIGTSTP);
    sigaction(SIGTSTP, &caught, nullptr);
}

}  // namespace

Client::Client(const Options& options, SettingsFile settings)
    : options_(options),
      link_(reactor_, options.server, !options.plain, *this),
      profile_(options.server.key(), options.name, std::move(settings)),
      controller_(first_model(options, profile_), options.destination) {}

Exit Client::run(const std::function<std::unique_ptr<Frontend>()>& make_frontend) {
    std::signal(SIGPIPE, SIG_IGN);
    // Before the terminal is taken, so that no signal can leave it so, and ncurses installs no handlers of its own.
    reactor_.watch_signals({SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH},
                           [this](int signal) { on_signal(signal); });
    const std::unique_ptr<Frontend> frontend = make_frontend();
    frontend_ = frontend.get();
    link_.connect();
    carry_out({});
    reactor_.run();
    frontend_ = nullptr;
    profile_.close();

    Exit exit = exit_.value_or(Exit{});
    if (!exit.failed && controller_.model().identity.engagement != Engagement::none) {
        exit.message = fmt::format("You have an unfinished game. To return, run: chess-client {} --name {}",
                                   text::for_shell(options_.server.str()), text::for_shell(options_.name));
    }
    return exit;
}

void Client::on_connected(const std::optional<PeerCertificate>& certificate) {
    const Vetting vetting = certificate ? vet(options_.server, *certificate) : Vetting();
    if (!vetting.accepted) return carry_out({.exit = Exit{.failed = true, .message = vetting.message}});
    if (!vetting.message.empty()) controller_.on_news(vetting.message);
    carry_out(controller_.on_connected(now()));
}
void Client::on_notice(const proto::DecodedNotice& notice) {
    carry_out(controller_.on_notice(notice, now()));
}
void Client::on_disconnected(LinkFailure failure) {
    carry_out(controller_.on_disconnected(explain(failure, link_.address())));
}

void Client::on_signal(int signal) {
    if (signal == SIGTSTP) {
        frontend_->release_terminal();
        stop_until_continued();
    }
    if (signal == SIGTSTP || signal == SIGCONT) {
        frontend_->reclaim_terminal();
    } else if (signal == SIGWINCH) {
        frontend_->on_resize();
    } else {
        return carry_out({.exit = Exit{}});
    }
    carry_out({});
}

void Client::carry_out(const Effects& effects) {
    if (exit_) return;
    // Before any request goes, so that no game can start under a token that a crash would lose.
    if (auto trouble = profile_.keep(controller_.model())) controller_.on_trouble(std::move(*trouble));
    for (const Outgoing& outgoing : effects.requests) send(outgoing);
    if (effects.save) carry_out(controller_.on_saved(save(*effects.save)));
    if (exit_) return;
    if (effects.reconnect_after) link_.connect(*effects.reconnect_after);
    if (effects.bell) frontend_->ring();
    exit_ = effects.exit;
    if (exit_) return reactor_.stop();
    frontend_->on_change(controller_.model(), now());
    // One drawing serves a whole burst of keys or messages.
    if (!std::exchange(redraw_due_, true)) reactor_.post([this] { redraw(); });
}

void Client::send(const Outgoing& outgoing) {
    const auto write = [this, line = proto::encode(outgoing.request, outgoing.id)] { link_.send(line); };
    outgoing.delay > Millis::zero() ? reactor_.post(write, outgoing.delay) : write();
}

void Client::read_input() {
    const bool wants_more =
        frontend_->read(controller_, [this](const Input& input) { carry_out(controller_.on_input(input, now())); });
    if (wants_more) reactor_.await_input([this] { read_input(); });
}

void Client::redraw() {
    redraw_due_ = false;
    reactor_.set_alarm(frontend_->show(controller_.model(), now()), [this] { redraw(); });
    read_input();
}

}  // namespace chess::client
