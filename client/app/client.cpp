#include "client/app/client.hpp"

#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <fmt/format.h>
#include <unistd.h>

#include "client/model/wants.hpp"
#include "client/saved_state/certificate_check.hpp"
#include "common/base/environment.hpp"

namespace chess::client {
namespace {

Instant now() {
    return std::chrono::steady_clock::now();
}

Model first_model(const Options& options, const SavedState& saved) {
    Model model{.server = options.server.str(),
                .text_mode = options.text,
                .venue = options.venue,
                .needs_server = options.needs_server};
    saved.restore(model);
    model.link = options.venue == Venue::none ? Link::absent : Link::connecting;
    model.pace = options.pace.value_or(model.pace);
    model.variant = options.variant;
    model.seat = options.seat;
    model.level = options.computer.value_or(Level());
    return model;
}

Destination first_destination(const Options& options, const SavedState& saved) {
    Destination destination = options.destination;
    if (auto* game = std::get_if<proto::Create>(&destination)) game->clock = first_model(options, saved).pace;
    return destination;
}

/// The games come on standard input, so the keys must come from the terminal itself.
void take_keys_from_terminal() {
    const int terminal = open("/dev/tty", O_RDWR);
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
      controller_(first_model(options, saved_), first_destination(options, saved_)) {}

Exit Client::run(const std::function<std::unique_ptr<Frontend>()>& make_frontend) {
    std::signal(SIGPIPE, SIG_IGN);
    // Before the terminal is taken, so that no signal can leave it so, and ncurses installs no handlers of its own.
    loop_.watch_signals({SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH},
                        [this](int signal) { on_signal(signal); });
    const int games = options_.review ? open_games(*options_.review) : -1;
    if (options_.review == "-") take_keys_from_terminal();
    const std::unique_ptr<Frontend> frontend = make_frontend();
    frontend_ = frontend.get();
    move_to(options_.venue);
    if (options_.review) review(*options_.review, games);
    carry_out({});
    loop_.run();
    frontend_ = nullptr;
    saved_.close();

    Exit exit = exit_.value_or(Exit{});
    if (!exit.failed && !options_.export_job && controller_.model().identity.engagement != Engagement::none) {
        exit.message = "You have an unfinished game. To return, run: chess-client " +
                       (offline_ ? "--offline"
                                 : fmt::format("{} --name {}", text::for_shell(options_.server.str()),
                                               text::for_shell(options_.name)));
    }
    return exit;
}

void Client::on_connected(const std::optional<PeerCertificate>& certificate) {
    const CertificateCheck check = certificate ? check_certificate(options_.server, *certificate) : CertificateCheck();
    if (!check.accepted) return carry_out({.exit = Exit{.failed = true, .message = check.message}});
    if (!check.message.empty()) controller_.on_news(check.message);
    carry_out(controller_.on_connected(now()));
}
void Client::on_notice(const proto::DecodedNotice& notice) {
    carry_out(controller_.on_notice(notice, now()));
}
void Client::on_disconnected(LinkFailure failure) {
    if (link_) carry_out(controller_.on_disconnected(explain(failure, link_->address())));
}

void Client::on_evaluation(const Question& question, const Evaluation& evaluation, bool is_final) {
    carry_out(controller_.on_evaluation(question, evaluation, is_final));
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
        return carry_out({.exit = Exit{}});
    }
    carry_out({});
}

void Client::carry_out(const Effects& effects) {
    if (exit_) return;
    // Before any request goes, so that no game can start under a token that a crash would lose.
    if (auto trouble = saved_.save(controller_.model())) controller_.on_trouble(std::move(*trouble));
    for (const Outgoing& outgoing : effects.requests) send(outgoing);
    if (effects.reconnect_after && link_) link_->connect(*effects.reconnect_after);
    if (effects.move_to) move_to(*effects.move_to);
    attend_to_files(effects);
    if (exit_) return;
    if (effects.bell) frontend_->ring();
    exit_ = effects.exit;
    if (exit_) return loop_.stop();
    frontend_->on_change(controller_.model(), now());
    // One drawing serves a whole burst of keys or messages.
    if (!std::exchange(redraw_due_, true)) loop_.post([this] { redraw(); });
}

void Client::send(const Outgoing& outgoing) {
    const auto write = [this, line = proto::encode(outgoing.request, outgoing.id)] {
        if (link_) link_->send(line);
    };
    if (outgoing.delay > Millis::zero()) return loop_.post(write, outgoing.delay);
    write();
}

void Client::move_to(Venue venue) {
    link_.reset();
    saved_.close();
    offline_.reset();
    if (venue == Venue::offline) return go_offline();
    if (venue == Venue::none) return;
    controller_.on_moved(options_.server.str(),
                         saved_.take_identity(state_folder(), options_.server.key(), options_.name));
    connect_to(options_.server, !options_.plain);
}

void Client::go_offline() {
    const auto strand = [this](const std::string& cause) {
        link_.reset();
        carry_out(controller_.on_stranded(cause));
    };
    try {
        const OfflineHost& host = offline_.emplace(
            loop_, options_.server_command,
            OfflineHost::Handlers{
                .on_ready = [this](const Address& server) { connect_to(server, false); },
                .on_failure = strand,
                .on_engine_trouble = [this](const std::string& sentence) { on_engine_failure(sentence); }});
        // The folder's games are one person's, whatever name they give today.
        Identity identity = saved_.take_identity(host.folder(), "player", "");
        if (identity.name.empty()) identity.name = options_.name;
        controller_.on_moved("this machine", std::move(identity));
    } catch (const std::runtime_error& cause) {
        strand(cause.what());
    }
}

void Client::connect_to(const Address& server, bool encrypted) {
    link_.emplace(loop_, server, encrypted, static_cast<ServerLink::Listener&>(*this)).connect();
}

void Client::review(const std::string& file, int descriptor) {
    pgn_loader_.emplace(loop_, descriptor, options_.encoding,
                        [this](Shelf::Delivery delivery) { carry_out(controller_.on_cards(std::move(delivery))); });
    carry_out(controller_.on_file_opened(file == "-" ? "standard input" : file));
}

void Client::attend_to_files(const Effects& effects) {
    if (effects.save) carry_out(controller_.on_saved(save(*effects.save)));
    if (effects.game_to_read && pgn_loader_)
        carry_out(controller_.on_game_read(pgn_loader_->fetch(*effects.game_to_read)));
    if (!effects.file_to_review) return;
    const std::string& file = *effects.file_to_review;
    try {
        review(file, open_games(file == "-" ? "./-" : file));
    } catch (const std::system_error& cause) {
        controller_.on_trouble(text::capitalized(cause.what()));
    }
}

void Client::attend_to_engines() {
    const Model& model = controller_.model();
    if (!model.shelf) pgn_loader_.reset();
    if (offline_) offline_->follow(model, [&] { return find_engine(options_, model.settings); });
    const auto [command, engine_options] = engine_choice(options_, model.settings);
    analyzer_.analyze(question_in(model), command, engine_options);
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
    if (const auto due = frontend_->show(controller_.model(), now()))
        next_frame_.set(std::chrono::ceil<Millis>(*due - now()), [this] { redraw(); });
    read_input();
}

}  // namespace chess::client
