#pragma once

#include <string>
#include <vector>

#include "client/widgets/qr_code.hpp"
#include "proto/club/members.hpp"

namespace chess::client {

/// A page of HTML to print and cut up: a card for each invitation, with its link as a QR code if that can be made.
std::string invitation_sheet(const std::vector<proto::MemberInvitation>& invitations, const std::string& server,
                             const QrEncoder& encode);

}  // namespace chess::client
