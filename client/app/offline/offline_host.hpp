#pragma once

#include <map>
#include <stdexcept>

#include "client/engine/computer_player.hpp"
#include "client/model/games/open_game.hpp"
#include "client/saved_state/identity_file.hpp"

namespace chess::client {

/// The chess-server beside this program, which is of the same version, or else one on PATH. Throws if there is none.
std::string server_program();

/// What offline play needs beside the client: a data folder, a private chess-server on it, and the computer. The first
/// window to want a folder runs its server. Others connect to that one, and take over when it goes.
class OfflineHost {
public:
    struct Handlers {
        std::function<void(const Address&)> on_ready;  ///< Again after each restart.
        std::function<void(const std::string&)> on_failure;
        std::function<void(const std::string&)> on_engine_trouble;
        std::function<void()> on_computer_known;  ///< Call `follow` again.
    };

    struct Config {
        int folder_number = 1;
        std::vector<std::string> server_command;  ///< Empty to look for chess-server.
        std::optional<std::string> variants_file;
        std::string openings;  ///< The path of the player's own book, if they have one.
        /// The engine with which the server analyses, and its options. Both are empty unless the player named them.
        std::pair<std::string, std::string> engine;
    };

    /// Calls no handler before it returns. Throws `std::runtime_error`.
    OfflineHost(ClientLoop& loop, const Config& config, Handlers handlers);

    const std::filesystem::path& folder() const { return folder_; }

    /// Lets other windows in. Call it once the player's identity is saved, so that they find that too.
    void publish();
    void on_connection_lost();

    /// Has the computer that belongs in the open game, if there is one, running. A free seat goes to the wanted level.
    void follow(const OpenGame* open, Level wanted,
                const std::function<Result<EngineRoster, std::string>()>& find_engines);

private:
    static constexpr int most_restarts = 3;

    /// The level that plays in that game or, while that is not known, the next that may turn out to.
    std::optional<Level> level_for(const OpenGame& open, Level wanted) const;

    /// Starts the folder's server or finds the one that runs, trying again while another window is between the two.
    void attach(int attempts_left = 100);
    void start_server();
    void on_server_line(std::string_view line);
    void on_server_end();
    void start_computer(Level level, const Address& server, const EngineRoster& roster);

    ClientLoop& loop_;
    Handlers handlers_;
    std::vector<std::string> command_;
    std::filesystem::path folder_;
    std::optional<files::Lock> lock_;
    std::unique_ptr<io::ChildProcess> server_;
    std::optional<Address> address_;
    Timer retry_{loop_};
    bool is_published_ = false;
    std::string last_line_;
    int restarts_ = 0;

    std::map<int, proto::PlayerId> players_;  ///< By level, as the server has said in welcoming each.
    std::optional<Level> level_;
    std::optional<IdentityFile> computer_identity_;
    std::unique_ptr<ComputerPlayer> computer_;
};

/// Release 0.1.0 gave each window a folder of its own, numbered from 1, and their games are still there.
inline constexpr int most_offline_folders = 100;

/// The numbers of the folders that have games.
std::vector<int> offline_folders();

}  // namespace chess::client
