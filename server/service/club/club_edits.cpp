#include "server/service/club/club_edits.hpp"

#include "server/domain/club/texts.hpp"
#include "server/service/accounts/tokens.hpp"
#include "server/service/ports/club_records.hpp"

namespace chess::server {
namespace {

constexpr std::string_view invitation_fragment = "#invitation=";

}  // namespace

proto::MemberInvitation invite_member(const Records& records, const PlayerRecord& member, const std::string& code,
                                      const std::optional<std::string>& page, WallTime now) {
    proto::MemberInvitation invitation{.name = member.player.name,
                                       .real_name = member.real_name,
                                       .code = code,
                                       .expires_at = now + life_of_an_invitation};
    if (page) invitation.link = (*page + "/").append(invitation_fragment).append(code);
    records.members.add_invitation(member.player.id, hash_of_invitation(code), invitation.expires_at);
    return invitation;
}

TokenHash hash_of_invitation(std::string_view typed) {
    if (const std::size_t at = typed.find(invitation_fragment); at != std::string_view::npos)
        typed.remove_prefix(at + invitation_fragment.size());
    return hash_of(proto::Token(letters_of(typed)));
}

void change_message_of_the_day(const Records& records, const ActAuthor& author, const std::string& message) {
    records.notices.set_message_of_the_day(message);
    author.record(records,
                  message.empty() ? "removed the message of the day" : "set the message of the day: " + message);
}

}  // namespace chess::server
