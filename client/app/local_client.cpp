#include "client/app/local_client.hpp"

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

/// The arguments that lead to the same games.
std::string way_back(const Options& options, bool offline) {
    if (!offline && options.lichess)
        return options.lichess == lichess::Site::lichess_org() ? "--lichess"
                                                               : "--lichess " + text::for_shell(options.lichess->url());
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

}  // namespace

LocalClient::LocalClient(const Options& options, SavedState saved, const std::optional<lichess::Access>& access)
    : Client(all_features(), setup_for(options, saved.settings(), saved.pace())),
      options_(options),
      analyzer_(loop(), *this),
      saved_(std::move(saved)) {
    if (access) site_.emplace(loop(), *access);
}

Transport* LocalClient::transport() {
    if (site_link_) return &*site_link_;
    return link_ ? &*link_ : nullptr;
}

void LocalClient::prepare() {
    if (options_.review) first_file_ = open_games(*options_.review);
    if (options_.review == "-") take_keys_from_terminal();
}

void LocalClient::start() {
    move_to(options_.server_kind);
    resume([this](Context& context) {
        if (options_.review) context.run("review FILE");
    });
}

void LocalClient::remember(const Context& context) {
    if (auto trouble = saved_.save(context.session().identity(), context.options().last_used_pace, context.settings()))
        controller().resume([&](Context& shared) { shared.warn(std::move(*trouble)); });
}

void LocalClient::carry_out_on_machine(const Effects& effects) {
    if (effects.move_to) move_to(*effects.move_to);
    if (const auto& file = effects.save) resume([&](Context&) { file->on_done(save(*file)); });
    if (effects.open) open(*effects.open);
}

void LocalClient::finish(Exit& exit) {
    saved_.close();
    const Context& context = controller().context();
    if (!exit.failed && !options_.export_job && !end_of_login_ &&
        context.session().identity().engagement != Engagement::none &&
        !context.games().mine().are_all_by_correspondence()) {
        exit.message =
            "You have an unfinished game. To return, run: chess-client " + way_back(options_, offline_.has_value());
    }
}

void LocalClient::on_connected(const std::optional<PeerCertificate>& certificate) {
    const CertificateCheck check = certificate ? check_certificate(options_.server, *certificate) : CertificateCheck();
    if (!check.accepted) return carry_out({.exit = Exit{.failed = true, .message = check.message}});
    if (!check.message.empty()) resume([&](Context& context) { context.say(check.message); });
    Client::on_connected(certificate);
}

void LocalClient::on_disconnected(LinkFailure failure) {
    if (offline_) offline_->on_connection_lost();
    controller().at(now());
    if (link_) resume([&](Context& context) { context.session().on_disconnected(explain(failure, link_->address())); });
}

void LocalClient::on_evaluation(const EngineQuery& query, const Evaluation& evaluation, bool is_final) {
    carry_out(controller().on_evaluation(query, evaluation, is_final));
}

void LocalClient::on_engine_failure(const std::string& sentence) {
    carry_out(controller().on_engine_failure(sentence));
}

void LocalClient::move_to(ServerKind server_kind) {
    link_.reset();
    site_link_.reset();
    saved_.close();
    offline_.reset();
    if (server_kind == ServerKind::offline) return go_offline();
    if (server_kind == ServerKind::none) return;
    if (site_) return connect_to_site(*site_);
    const Identity identity =
        saved_.take_identity(state_folder(), options_.server.key(), options_.name,
                             options_.export_job ? SavedState::Hold::unsaved : SavedState::Hold::alone);
    controller().resume([&](Context& context) { context.session().on_moved(options_.server.str(), identity); });
    connect_to(options_.server, !options_.plain);
}

void LocalClient::go_offline() {
    const auto strand = [this](const std::string& cause) {
        link_.reset();
        resume([&](Context& context) { context.session().on_stranded(cause); });
    };
    try {
        offline_.emplace(loop(),
                         OfflineHost::Config{.folder_number = options_.offline_folder,
                                             .server_command = options_.server_command,
                                             .variants_file = options_.variants_file,
                                             .openings = options_.openings ? options_.openings_path
                                                                           : controller().context().settings().openings,
                                             .engine = engine_choice(options_, controller().context().settings())},
                         OfflineHost::Handlers{
                             .on_ready = [this](const Address& server) { on_offline_server(server); },
                             .on_failure = strand,
                             .on_engine_trouble = [this](const std::string& sentence) { on_engine_failure(sentence); },
                             .on_computer_known = [this] { carry_out({}); }});
    } catch (const std::runtime_error& cause) {
        strand(cause.what());
    }
}

void LocalClient::on_offline_server(const Address& server) {
    if (!offline_) return;
    // The folder's games are one person's, whatever name they give today.
    Identity identity = saved_.take_identity(offline_->folder(), "player", "", SavedState::Hold::shared);
    if (identity.name.empty()) identity.name = options_.name;
    controller().resume([&](Context& context) {
        context.session().on_moved("this machine", identity);
        std::vector<int> others = offline_folders();
        std::erase(others, options_.offline_folder);
        if (!others.empty() && !context.is_scripted())
            context.say(fmt::format("More games are in other folders: start with --offline-folder {}",
                                    fmt::join(others, " or ")));
    });
    connect_to(server, false);
}

void LocalClient::connect_to(const Address& server, bool encrypted) {
    link_.emplace(loop(), server, encrypted, static_cast<Transport::Listener&>(*this)).connect();
}

void LocalClient::connect_to_site(lichess::Outside& site) {
    end_of_login_.reset();
    controller().resume(
        [&](Context& context) { context.session().on_moved(site.site_name(), {.name = options_.name}); });
    const auto on_remark = [this](const std::string& sentence) {
        controller().at(now());
        resume([&](Context& context) {
            context.notices().post(sentence);
            // No notice is shown while the connection is away.
            if (context.session().link() == Link::reconnecting) context.warn(sentence);
        });
    };
    site_link_
        .emplace(site, static_cast<Transport::Listener&>(*this),
                 lichess::LichessLink::Handlers{on_remark, std::bind_front(&LocalClient::on_site_ending, this)})
        .connect(Millis::zero());
}

void LocalClient::on_site_ending(const lichess::Ending& ending) {
    using Cause = lichess::Ending::Cause;
    controller().at(now());
    resume([&](Context& context) {
        if (ending.cause == Cause::lost) return context.session().on_disconnected(ending.sentence);
        if (ending.cause == Cause::unfit) return context.fail(ending.sentence);
        // Logging in and out needs the terminal back.
        end_of_login_ = ending;
        if (context.screens().any(&Screen::has_unsaved_work))
            return context.session().on_stranded("Your login has ended. Save your work, and quit.");
        context.effects().exit.emplace();
    });
}

void LocalClient::open(const OpenFile& file) {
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
                           std::make_shared<PgnFileLoader>(loop(), descriptor, path, options_.encoding,
                                                           options_.piece_letters, deliver));
        } catch (const std::system_error& cause) {
            context.warn(text::capitalized(cause.what()));
        }
    });
}

void LocalClient::before_drawing() {
    const Context& context = controller().context();
    if (offline_ && context.session().is_online()) offline_->publish();
    const auto choice = engine_choice(options_, context.settings());
    if (offline_)
        offline_->follow(context.screens().open_game(), context.options().level,
                         [&] { return EngineRoster::find(choice.first, choice.second); });
    analyzer_.analyze(context.obstacle_to_help() ? std::nullopt : context.screens().top().query(), choice.first,
                      choice.second);
}

}  // namespace chess::client
