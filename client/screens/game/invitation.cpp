#include "client/screens/game/invitation.hpp"

#include <fmt/format.h>

#include "client/core/online/game_link.hpp"
#include "client/model/wording/ratings_text.hpp"

namespace chess::client {

namespace {

std::string remark_on_reach(proto::Reach reach, std::string_view means) {
    if (reach == proto::Reach::everywhere) return fmt::format("Send a friend the {} below.", means);
    if (reach == proto::Reach::lan)
        return fmt::format("The {} below has a LAN address, for the server's own network.", means);
    return fmt::format("Only this machine can connect, with the {} below.", means);
}

/// Empty unless the server takes ssh. A host that begins with a hyphen would be an option.
std::string ssh_line_to(const proto::GameCode& game, const proto::Invite& invite) {
    const auto address = proto::Address::parse(invite.address);
    if (!invite.ssh || !address || address->host.starts_with('-')) return "";
    return fmt::format("ssh -t -p {} {} join {}", address->port, address->host, text::for_shell(game.str()));
}

}  // namespace

Invitation invitation_to(const KnownGame& game, const Session& session) {
    if (game.state().status != proto::Status::waiting) return {};
    if (const auto& challenged = game.state().challenged)
        return {.remark = fmt::format("You have challenged {}.", marked_name(*challenged))};
    if (session.is_offline()) return {};
    const proto::Invite invite = session.invite().value_or(proto::Invite{.address = session.server()});
    const auto link = link_to(game.code(), invite);
    return {.remark = remark_on_reach(invite.reach, link ? "link or command" : "command"),
            .link = link.value_or(""),
            .command = fmt::format("chess-client {} --join {}", text::for_shell(invite.address),
                                   text::for_shell(game.code().str())),
            .ssh = ssh_line_to(game.code(), invite)};
}

std::vector<std::string> Invitation::ways() const {
    std::vector lines{link, ssh, command};
    std::erase(lines, "");
    return lines;
}

}  // namespace chess::client
