#include "client/app/client.hpp"

#include <csignal>
#include <iostream>
#include <random>

#include <unistd.h>

#include "client/app/frontends/export_frontend.hpp"
#include "client/app/frontends/screen_frontend.hpp"
#include "client/app/frontends/text_frontend.hpp"
#include "client/lichess/lichess_link.hpp"
#include "common/base/environment.hpp"
#include "common/cli/command_line.hpp"

namespace chess::client {
namespace {

/// Stops as Ctrl-Z would have, had it not been caught, and returns after `fg`.
void stop_until_continued() {
    struct sigaction stop{};
    struct sigaction caught{};
    stop.sa_handler = SIG_DFL;
    sigaction(SIGTSTP, &stop, &caught);
    std::raise(SIGTSTP);
    sigaction(SIGTSTP, &caught, nullptr);
}

LazyBook::Source book_source(const Options& options, const Settings& settings) {
    return [given = options.openings, path = settings.openings]() -> Result<OpeningBook, std::string> {
        if (given) return *given;
        if (path.empty()) return installed_opening_book();
        return read_opening_book(with_home(path));
    };
}

}  // namespace

Client::Client(Features features, Setup setup)
    : controller_(std::move(features), std::move(setup)),
      jobs_(loop_, controller_.context().features().has_own_machine ? JobRunner::Place::thread : JobRunner::Place::loop,
            [this](const Job& job) { resume([&](Context&) { job.on_done(); }); }) {}

int Client::run(const std::function<std::unique_ptr<Frontend>()>& make_frontend) {
    std::signal(SIGPIPE, SIG_IGN);
    // Before the terminal is taken, so that no signal can leave it so, and ncurses installs no handlers of its own.
    loop_.watch_signals({SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH},
                        [this](int signal) { on_signal(signal); });
    prepare();
    {
        const std::unique_ptr<Frontend> frontend = make_frontend();
        frontend_ = frontend.get();
        start();
        loop_.run();
        frontend_ = nullptr;
    }
    Exit exit = exit_.value_or(Exit{});
    finish(exit);
    // Said while the client still stands: tearing it down may have to wait for a slow name lookup.
    if (exit.failed) {
        if (!exit.message.empty()) std::cerr << "chess-client: " << exit.message << '\n';
        return cli::exit_failure;
    }
    if (!exit.message.empty()) std::cout << exit.message << '\n' << std::flush;
    return cli::exit_success;
}

void Client::on_connected(const std::optional<PeerCertificate>& /*certificate*/) {
    ++connections_;
    resume([](Context& context) { context.session().on_connected(); });
}

void Client::on_notice(const proto::DecodedNotice& notice) {
    carry_out(controller_.on_notice(notice, now()));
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
        return carry_out(controller_.on_input(signal == SIGINT ? Input(Interrupt{}) : EndOfInput{}, now()));
    }
    carry_out({});
}

void Client::carry_out(const Effects& effects) {
    if (exit_) return;
    // Before any request goes, so that no game can start under a token that a crash would lose.
    const Context& context = controller_.at(now());
    remember(context);
    for (const Outgoing& outgoing : effects.requests) send(outgoing);
    if (effects.reconnect_after && transport() != nullptr) transport()->connect(*effects.reconnect_after);
    for (const Job& job : effects.jobs) jobs_.add(job);
    carry_out_on_machine(effects);
    if (exit_) return;
    if (effects.bell) frontend_->ring();
    if (effects.copy) frontend_->copy(*effects.copy);
    exit_ = effects.exit;
    if (exit_) return loop_.stop();
    frontend_->on_change(context);
    // One drawing serves a whole burst of keys or messages.
    if (!std::exchange(redraw_due_, true)) loop_.post([this] { redraw(); });
}

void Client::send(const Outgoing& outgoing) {
    const auto write = [this, connection = connections_, line = proto::encode(outgoing.request, outgoing.id)] {
        if (transport() != nullptr && connection == connections_) transport()->send(line);
    };
    if (outgoing.delay > Millis::zero()) return loop_.post(write, outgoing.delay);
    write();
}

void Client::read_input() {
    const bool wants_more =
        frontend_->read(controller_, [this](const Input& input) { carry_out(controller_.on_input(input, now())); });
    if (wants_more) loop_.await_input([this] { read_input(); });
}

void Client::redraw() {
    redraw_due_ = false;
    before_drawing();
    next_frame_.cancel();
    if (const auto due = frontend_->show(controller_.at(now())))
        next_frame_.set(std::chrono::ceil<Millis>(*due - now()), [this] { carry_out(controller_.on_tick(now())); });
    read_input();
}

Setup setup_for(const Options& options, const Settings& settings, const Pace& last_used_pace) {
    const Interface by_lines = isatty(STDIN_FILENO) != 0 ? Interface::text : Interface::script;
    Setup setup{.session = {.server = options.server.str(),
                            .kind = options.server_kind,
                            .needs_server = options.needs_server,
                            .seed = std::random_device()()},
                .interface = options.text ? by_lines : Interface::screen,
                .settings = settings,
                .options = {.pace = options.pace.value_or(last_used_pace),
                            .last_used_pace = last_used_pace,
                            .variant = options.variant,
                            .seat = options.seat,
                            .level = options.computer.value_or(Level())},
                .destination = options.destination,
                .variants = options.variants,
                .has_engine = [options](const Settings& current) { return find_engine(options, current).ok(); },
                .calendar = wall_time_now,
                .openings = book_source(options, settings)};
    if (options.lichess) {
        setup.session.server = options.lichess->name();
        setup.session.abilities = lichess::LichessLink::abilities();
        if (!options.pace) setup.options.pace = setup.session.abilities.challenges.fitted(last_used_pace);
    }
    // The games may be coming on standard input, and then the lines come from the terminal.
    if (options.text && options.review == "-") setup.interface = Interface::text;
    if (options.export_job) setup.interface = Interface::script;
    if (auto* game = std::get_if<proto::Create>(&setup.destination)) game->clock = setup.options.pace;
    if (auto* game = std::get_if<proto::PlayComputer>(&setup.destination)) game->clock = setup.options.pace;
    return setup;
}

std::unique_ptr<Frontend> frontend_for(const Options& options) {
    if (options.export_job) return std::make_unique<ExportFrontend>(*options.export_job);
    if (options.text) return std::make_unique<TextFrontend>();
    return std::make_unique<ScreenFrontend>(options.ascii);
}

}  // namespace chess::client
