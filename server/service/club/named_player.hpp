#pragma once

#include "server/service/accounts/active_players.hpp"

namespace chess::server {

/// Whom a request names: any player by id, an account, or a guest who is online. It is made on the loop, and looked
/// up on the store's thread.
class NamedPlayer {
public:
    NamedPlayer(std::string_view name, const ActivePlayers& players)
        : name_(text::trim(name)), online_(players.online_as(name_)) {}

    /// A look-alike will not do. A guest who was named has the name that others see, with any suffix.
    Result<PlayerRecord, Refusal> find(const Records& records) const;
    Result<PlayerRecord, Refusal> find_account(const Records& records) const;

private:
    std::string name_;
    std::optional<PlayerInfo> online_;
};

}  // namespace chess::server
