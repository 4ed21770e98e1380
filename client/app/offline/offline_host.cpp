#include "client/app/offline/offline_host.hpp"

#include <stdexcept>

#include "common/base/environment.hpp"
#include "common/openings/opening_book.hpp"

namespace chess::client {
namespace {

/// An engine that is not there must not stop play. The client says what is wrong with it when it is wanted.
std::vector<std::string> engine_arguments(const std::string& command, const std::string& settings) {
    const auto roster = EngineRoster::find(command, settings);
    if (!roster || (roster->named && !io::is_program(roster->named->words.front()))) return {"--engines", "0"};
    std::vector<std::string> arguments;
    if (roster->named) arguments.insert(arguments.end(), {"--engine", command});
    if (settings.find('=') != std::string::npos) arguments.insert(arguments.end(), {"--engine-option", settings});
    return arguments;
}

}  // namespace

std::string server_program() {
    if (const auto beside = io::program_beside_this_one("chess-server")) return *beside;
    const auto found = io::find_program("chess-server");
    if (!found) throw std::runtime_error("Playing offline needs chess-server, beside chess-client or on PATH.");
    return *found;
}

std::vector<int> offline_folders() {
    std::vector<int> numbers;
    const auto data = data_folder();
    for (int number = 1; data && number <= most_offline_folders; ++number) {
        if (std::error_code ignored;
            std::filesystem::exists(*data / "offline" / std::to_string(number) / "chess.db", ignored))
            numbers.push_back(number);
    }
    return numbers;
}

OfflineHost::OfflineHost(ClientLoop& loop, const Config& config, Handlers handlers)
    : loop_(loop), handlers_(std::move(handlers)), command_(config.server_command) {
    if (command_.empty()) command_ = {server_program()};
    const auto data = data_folder();
    if (!data) throw std::runtime_error("HOME is not set, so there is nowhere to keep offline games.");
    folder_ = *data / "offline" / std::to_string(config.folder_number);
    files::make_private_folder(folder_);
    command_.insert(command_.end(),
                    {"--offline", "--bind", "127.0.0.1", "--port", "0", "--trust", "127.0.0.1", "--data-dir", folder_});
    if (config.variants_file) command_.insert(command_.end(), {"--variants-file", *config.variants_file});
    // A book that cannot be read must not stop play either.
    if (!config.openings.empty() && read_opening_book(with_home(config.openings)))
        command_.insert(command_.end(), {"--openings", with_home(config.openings)});
    const std::vector<std::string> engine = engine_arguments(config.engine.first, config.engine.second);
    command_.insert(command_.end(), engine.begin(), engine.end());
    retry_.set(Millis::zero(), [this] { attach(); });
}

void OfflineHost::attach(int attempts_left) {
    const std::filesystem::path address_file = folder_ / "address";
    try {
        lock_ = files::Lock::try_take(folder_ / "client.lock");
        if (lock_) std::filesystem::remove(address_file);
        if (lock_ && files::Lock::try_take(folder_ / "lock")) return start_server();
        lock_.reset();
        if (const auto published = files::read_small(address_file)) address_ = Address::parse(*published);
    } catch (const std::system_error& cause) {
        return handlers_.on_failure(cause.what());
    }
    if (address_) return handlers_.on_ready(*address_);
    if (attempts_left == 0)
        return handlers_.on_failure("Another program is using the offline games in " + folder_.string());
    retry_.set(Millis(50), [this, attempts_left] { attach(attempts_left - 1); });
}

void OfflineHost::publish() {
    try {
        if (lock_ && address_ && !std::exchange(is_published_, true))
            files::replace(folder_ / "address", address_->str());
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
        // A second window then says that it cannot get in.
    }
}

void OfflineHost::on_connection_lost() {
    if (lock_) return;  // The end of this window's own server is seen directly.
    address_.reset();
    retry_.set(Millis(50), [this] { attach(); });
}

void OfflineHost::follow(const OpenGame* open, Level wanted,
                         const std::function<Result<EngineRoster, std::string>()>& find_engines) {
    const auto level = address_ && open != nullptr ? level_for(*open, wanted) : std::nullopt;
    if (std::exchange(level_, level) != level) {
        computer_.reset();
        computer_identity_.reset();
        if (!level || !address_) return;
        const auto roster = find_engines();
        if (roster) {
            start_computer(*level, *address_, *roster);
        } else if (!open->game().is_finished()) {
            handlers_.on_engine_trouble(roster.error());
        }
    }
    if (computer_ && level && players_.contains(level->number())) computer_->join(open->code());
}

std::optional<Level> OfflineHost::level_for(const OpenGame& open, Level wanted) const {
    if (open.game().state().status == proto::Status::waiting) return wanted;
    const proto::PlayerInfo* seated = open.bot();
    if (seated == nullptr) return std::nullopt;
    for (const auto& [number, player] : players_) {
        if (player == seated->id) return Level(number);
    }
    for (int number = Level::lowest; number <= Level::highest; ++number) {
        if (!players_.contains(number)) return Level(number);
    }
    return std::nullopt;
}

void OfflineHost::start_server() {
    is_published_ = false;
    // The variables that configure a real server must not reach this one.
    server_ = std::make_unique<io::ChildProcess>(
        loop_,
        io::ChildProcess::Config{.command = command_,
                                 .hears_errors = true,
                                 .time_to_stop = std::chrono::seconds(2),
                                 .withheld_prefixes = {"CHESS_"}},
        io::ChildProcess::Handlers{.on_line = [this](std::string_view line) { on_server_line(line); },
                                   .on_end = [this] { on_server_end(); }});
}

void OfflineHost::on_server_line(std::string_view line) {
    constexpr std::string_view ready = "listening on ";
    last_line_ = text::printable(line);
    const std::size_t at = line.find(ready);
    if (address_ || at == std::string_view::npos) return;
    address_ = Address::parse(line.substr(at + ready.size()));
    if (address_) handlers_.on_ready(*address_);
}

void OfflineHost::on_server_end() {
    const bool had_started = std::exchange(address_, std::nullopt).has_value();
    server_.reset();
    computer_.reset();
    level_.reset();
    if (!had_started || ++restarts_ > most_restarts)
        return handlers_.on_failure("The offline server has stopped. It said: " + last_line_);
    try {
        start_server();
    } catch (const std::system_error& cause) {
        handlers_.on_failure(cause.what());
    }
}

void OfflineHost::start_computer(Level level, const Address& server, const EngineRoster& roster) {
    const auto keep = [this, level](const Identity& identity, const proto::PlayerId& player) {
        players_[level.number()] = player;
        handlers_.on_computer_known();
        try {
            if (computer_identity_ && computer_identity_->identity() != identity) computer_identity_->save(identity);
        } catch (const std::system_error& cause) {
            handlers_.on_engine_trouble(cause.what());
        }
    };
    try {
        const Identity& identity =
            computer_identity_.emplace(IdentityFile::share(folder_, "computers", level.player_name())).identity();
        computer_ = std::make_unique<ComputerPlayer>(
            loop_,
            EnginePlayer::Config{
                .server = server, .encrypted = false, .identity = identity, .roster = roster, .level = level},
            ComputerPlayer::Handlers{keep, handlers_.on_engine_trouble});
    } catch (const std::system_error& cause) {
        handlers_.on_engine_trouble(cause.what());
    }
}

}  // namespace chess::client
