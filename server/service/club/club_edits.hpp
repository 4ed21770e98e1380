#pragma once

#include "server/service/club/act_author.hpp"

// The changes that an organiser's request and the operator's command both make.
namespace chess::server {

inline constexpr std::chrono::days life_of_an_invitation{14};

/// Stores the code's hash, as good from `now`. `page` is the address of the page for browsers, if there is one.
proto::MemberInvitation invite_member(const Records& records, const PlayerRecord& member, const std::string& code,
                                      const std::optional<std::string>& page, WallTime now);

/// What is kept of an invitation, given its code as a person would type it, or its whole link.
TokenHash hash_of_invitation(std::string_view typed);

/// An empty one removes it. The act is recorded.
void change_message_of_the_day(const Records& records, const ActAuthor& author, const std::string& message);

}  // namespace chess::server
