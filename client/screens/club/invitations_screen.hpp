#pragma once

#include <string>

#include "client/core/context.hpp"
#include "client/widgets/qr_code.hpp"

namespace chess::client {

/// Makes invitations for the member who is named, or else for all who have no password, and shows them one by one.
void invite_members(Context& context, const std::string& name, const QrEncoder& encode);

void add_invitation_commands(CommandTable& commands);

}  // namespace chess::client
