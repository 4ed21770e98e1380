#pragma once

#include "server/service/accounts/active_players.hpp"
#include "server/service/core/throttle.hpp"
#include "server/service/ports/ports.hpp"

namespace chess::server {

/// How an imported member comes by a password. Only the commit that stores the password spends an invitation.
class Invitations {
public:
    Invitations(const Ports& ports, const ActivePlayers& players) : ports_(ports), players_(players) {}

    /// The address of the page for browsers, with which links start.
    void set_page(std::optional<std::string> page) { page_ = std::move(page); }

    void handle(const proto::InviteMembers& request, const Call<proto::MemberInvitations>& call);
    void handle(const proto::AcceptInvitation& request, const Call<proto::LoginReply>& call);

private:
    void spend(const TokenHash& code, const PasswordHash& password, const Call<proto::LoginReply>& call);

    const Ports& ports_;
    const ActivePlayers& players_;
    std::optional<std::string> page_;
    Throttle<std::string> wrong_codes_{30, std::chrono::minutes(5)};  ///< By address, trusted or not.
};

}  // namespace chess::server
