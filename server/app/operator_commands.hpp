#pragma once

#include <filesystem>
#include <functional>
#include <ostream>
#include <stdexcept>

#include "server/app/system_random.hpp"
#include "server/storage/sqlite/sql_players.hpp"

namespace chess::server {

/// The operator's commands on players. They work whether or not a server is running, which acts on them within a
/// second. `who` is an account's name or any player's id. Failures throw `std::runtime_error`.
class OperatorCommands {
public:
    OperatorCommands(const std::filesystem::path& data_dir, std::ostream& out);

    void list_players();
    void create_account(const std::string& name);
    void delete_account(const std::string& who);
    void set_banned(const std::string& who, bool banned);
    void set_organiser(const std::string& who, bool is_organiser);
    void reset_password(const std::string& who);

private:
    enum class Among : std::uint8_t { accounts, everyone };

    /// Does the work in a transaction, and returns the player's name.
    std::string amend(const std::string& who, Among among, const std::function<void(const PlayerId&)>& work);

    SystemRandom random_;
    Sql sql_;
    SqlPlayers players_{sql_};
    std::ostream& out_;
};

}  // namespace chess::server
