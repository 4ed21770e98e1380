#pragma once

#include <functional>
#include <ostream>
#include <stdexcept>

#include "server/app/commands/command_options.hpp"
#include "server/app/system_random.hpp"
#include "server/storage/sql/database.hpp"
#include "server/storage/sql/sql_records.hpp"

namespace chess::server {

enum class PlayerKinds : std::uint8_t { accounts, everyone };

/// `who` is an account's name or any player's id. Throws `std::runtime_error` if it is neither.
PlayerRecord find_player(PlayerRepository& players, const std::string& who, PlayerKinds kinds);

/// The operator's commands on players. They work whether or not a server is running, which acts on them within a
/// second. Each change is recorded as an act. Failures throw `std::runtime_error`.
class OperatorCommands {
public:
    OperatorCommands(const Database& database, std::ostream& out);

    void list_players();
    void create_account(const std::string& name);
    void delete_account(const std::string& who);

    /// Takes the place of any ban, unless it would only drop the reason of one without an end.
    void ban(const std::string& who, const std::string& reason, std::optional<std::chrono::hours> length);
    void unban(const std::string& who);
    void set_organiser(const std::string& who, bool is_organiser);
    void reset_password(const std::string& who);

    /// Prints an API token with every scope, alone on the last line. The operator may make a bot of an account that has
    /// played, which its owner may not.
    void create_token(const std::string& who, TokenOptions options);

    /// An empty one removes it.
    void set_message_of_the_day(const std::string& message);
    void print_message_of_the_day();

private:
    struct Amendment {
        std::string answer;  ///< For the operator.
        std::string act;     ///< Empty if nothing changed.
    };

    /// Does the work in a transaction, and then prints its answer. The record that it gets has a printable name.
    void amend(const std::string& who, PlayerKinds kinds, const std::function<Amendment(const PlayerRecord&)>& work);

    SystemRandom random_;
    std::unique_ptr<SqlRecords> sql_;
    SqlPlayers& players_ = sql_->players();
    std::ostream& out_;
    WallTime now_ = wall_time_now();
};

}  // namespace chess::server
