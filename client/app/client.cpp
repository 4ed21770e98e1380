#include "client/app/client.hpp"

#include <csignal>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "client/app/features.hpp"
#include "client/saved_state/certificate_check.hpp"
#include "common/base/environment.hpp"

namespace chess::client {
namespace {

Instant now() {
    return std::chrono::steady_clock::now();
}

Setup setup_for(const Options& options, const SavedState& saved) {
    const Interface by_lines = isatty(STDIN_FILENO) != 0 ? Interface::text : Interface::script;
    Setup setup{.session = {.server = options.server.str(),
                            .kind = options.server_kind,
                            .needs_server = options.needs_server,
                            .seed = std::random_device()()},
                .interface = options.text ? by_lines : Interface::screen,
                .settings = saved.settings(),
                .options = {.pace = options.pace.value_or(saved.pace()),
                            .last_used_pace = saved.pace(),
                            .variant = options.variant,
                            .seat = options.seat,
                            .level = options.computer.value_or(Level())},
                .destination = options.destination,
                .has_engine = [options](const Settings& settings) { return find_engine(options, settings).ok(); }};
    // The games may be coming on standard input, and then the lines come from the terminal.
    if (options.text && options.review == "-") setup.interface = Interface::text;
    if (options.export_job) setup.interface = Interface::script;
    if (auto* game = std::get_if<proto::Create>(&setup.destination)) game->clock = setup.options.pace;
    if (auto* game = std::get_if<proto::PlayComputer>(&setup.destination)) game->clock = setup.options.pace;
    return setup;
}

/// The arguments that lead to the same games.
std::string way_back(const Options& options, bool offline) {
    if (!offline)
        return fmt::format("{} --name {}", text::for_shell(options.server.str()), text::for_shell(options.name));
    return options.offline_folder == 1 ? "--offline" : fmt::format("--offline-folder {}", options.offline_folder);
}

/// The games come on standard input, so the keys must come from the terminal itself.
void take_keys_from_terminal() {
    const int terminal = ::open("/dev/tty", O_RDWR);
    if (terminal < 0) throw std::runtime_error("reviewing standard input needs a terminal; --list does not");
    dup2(terminal, STDIN_FILENO);
    close(terminal);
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
      analyzer_(loop_, *this),
      saved_(std::move(settings)),
      controller_(all_features(), setup_for(options, saved_)) {}

Exit Client::run(const std::function<std::unique_ptr<Frontend>()>& make_frontend) {
    std::signal(SIGPIPE, SIG_IGN);
    // Before the terminal is taken, so that no signal can leave it so, and ncurses installs no handlers of its own.
    loop_.watch_signals({SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH},
                        [this](int signal) { on_signal(signal); });
    if (options_.review) first_file_ = open_games(*options_.review);
    if (options_.review == "-") take_keys_from_terminal();
    const std::unique_ptr<Frontend> frontend = make_frontend();
    frontend_ = frontend.get();
    move_to(options_.server_kind);
    resume([this](Context& context) {
        if (options_.review) context.run("review FILE");
    });
    loop_.run();
    frontend_ = nullptr;
    saved_.close();

    Exit exit = exit_.value_or(Exit{});
    if (!exit.failed && !options_.export_job &&
        controller_.context().session().identity().engagement != Engagement::none) {
        exit.message =
            "You have an unfinished game. To return, run: chess-client " + way_back(options_, offline_.has_value());
    }
    return exit;
}

void Client::on_connected(const std::optional<PeerCertificate>& certificate) {
    ++connections_;
    const CertificateCheck check = certificate ? check_certificate(options_.server, *certificate) : CertificateCheck();
    if (!check.accepted) return carry_out({.exit = Exit{.failed = true, .message = check.message}});
    resume([&](Context& context) {
        if (!check.message.empty()) context.say(check.message);
        context.session().on_connected();
    });
}
void Client::on_notice(const proto::DecodedNotice& notice) {
    carry_out(controller_.on_notice(notice, now()));
}
void Client::on_disconnected(LinkFailure failure) {
    if (offline_) offline_->on_connection_lost();
    controller_.at(now());
    if (link_) resume([&](Context& context) { context.session().on_disconnected(explain(failure, link_->address())); });
}

void Client::on_evaluation(const EngineQuery& query, const Evaluation& evaluation, bool is_final) {
    carry_out(controller_.on_evaluation(query, evaluation, is_final));
}

void Client::on_engine_failure(const std::string& sentence) {
    carry_out(controller_.on_engine_failure(sentence));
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
    if (auto trouble = saved_.save(context.session().identity(), context.options().last_used_pace, context.settings()))
        controller_.resume([&](Context& shared) { shared.warn(std::move(*trouble)); });
    for (const Outgoing& outgoing : effects.requests) send(outgoing);
    if (effects.reconnect_after && link_) link_->connect(*effects.reconnect_after);
    if (effects.move_to) move_to(*effects.move_to);
    if (const auto& file = effects.save) resume([&](Context&) { file->on_done(save(*file)); });
    if (effects.open) open(*effects.open);
    if (exit_) return;
    if (effects.bell) frontend_->ring();
    exit_ = effects.exit;
    if (exit_) return loop_.stop();
    frontend_->on_change(context);
    // One drawing serves a whole burst of keys or messages.
    if (!std::exchange(redraw_due_, true)) loop_.post([this] { redraw(); });
}

void Client::send(const Outgoing& outgoing) {
    const auto write = [this, connection = connections_, line = proto::encode(outgoing.request, outgoing.id)] {
        if (link_ && connection == connections_) link_->send(line);
    };
    if (outgoing.delay > Millis::zero()) return loop_.post(write, outgoing.delay);
    write();
}

void Client::move_to(ServerKind server_kind) {
    link_.reset();
    saved_.close();
    offline_.reset();
    if (server_kind == ServerKind::offline) return go_offline();
    if (server_kind == ServerKind::none) return;
    const Identity identity =
        saved_.take_identity(state_folder(), options_.server.key(), options_.name,
                             options_.export_job ? SavedState::Hold::unsaved : SavedState::Hold::alone);
    controller_.resume([&](Context& context) { context.session().on_moved(options_.server.str(), identity); });
    connect_to(options_.server, !options_.plain);
}

void Client::go_offline() {
    const auto strand = [this](const std::string& cause) {
        link_.reset();
        resume([&](Context& context) { context.session().on_stranded(cause); });
    };
    try {
        offline_.emplace(loop_, options_.offline_folder, options_.server_command,
                         OfflineHost::Handlers{
                             .on_ready = [this](const Address& server) { on_offline_server(server); },
                             .on_failure = strand,
                             .on_engine_trouble = [this](const std::string& sentence) { on_engine_failure(sentence); },
                             .on_computer_known = [this] { carry_out({}); }});
    } catch (const std::runtime_error& cause) {
        strand(cause.what());
    }
}

void Client::on_offline_server(const Address& server) {
    if (!offline_) return;
    // The folder's games are one person's, whatever name they give today.
    Identity identity = saved_.take_identity(offline_->folder(), "player", "", SavedState::Hold::shared);
    if (identity.name.empty()) identity.name = options_.name;
    controller_.resume([&](Context& context) {
        context.session().on_moved("this machine", identity);
        std::vector<int> others = offline_folders();
        std::erase(others, options_.offline_folder);
        if (!others.empty() && !context.is_scripted())
            context.say(fmt::format("More games are in other folders: start with --offline-folder {}",
                                    fmt::join(others, " or ")));
    });
    connect_to(server, false);
}

void Client::connect_to(const Address& server, bool encrypted) {
    link_.emplace(loop_, server, encrypted, static_cast<ServerLink::Listener&>(*this)).connect();
}

void Client::open(const OpenFile& file) {
    const auto deliver = [this, on_batch = file.on_batch](GameIndex::Batch batch) {
        resume([&](Context&) { on_batch(std::move(batch)); });
    };
    const auto given = std::exchange(first_file_, std::nullopt);
    const std::string name = given ? options_.review.value_or("") : file.path;
    resume([&](Context& context) {
        try {
            const std::string path = !given && name == "-" ? "./-" : name;
            const int descriptor = given ? *given : open_games(path);
            file.on_opened(given && name == "-" ? "standard input" : name,
                           std::make_shared<PgnFileLoader>(loop_, descriptor, path, options_.encoding,
                                                           options_.piece_letters, deliver));
        } catch (const std::system_error& cause) {
            context.warn(text::capitalized(cause.what()));
        }
    });
}

void Client::attend_to_engines() {
    const Context& context = controller_.context();
    if (offline_ && context.session().is_online()) offline_->publish();
    if (offline_)
        offline_->follow(context.screens().open_game(), context.options().level,
                         [&] { return find_engine(options_, context.settings()); });
    const auto [command, engine_options] = engine_choice(options_, context.settings());
    analyzer_.analyze(context.screens().top().query(), command, engine_options);
}

void Client::read_input() {
    const bool wants_more =
        frontend_->read(controller_, [this](const Input& input) { carry_out(controller_.on_input(input, now())); });
    if (wants_more) loop_.await_input([this] { read_input(); });
}

void Client::redraw() {
    redraw_due_ = false;
    attend_to_engines();
    next_frame_.cancel();
    if (const auto due = frontend_->show(controller_.at(now())))
        next_frame_.set(std::chrono::ceil<Millis>(*due - now()), [this] { redraw(); });
    read_input();
}

}  // namespace chess::client
