#pragma once

#include "client/core/context.hpp"
#include "client/widgets/qr_code.hpp"

namespace chess::client {

/// Adds the members, the lobby's chat, blocking and reporting, and what organisers do outside tournaments.
void add_club(Features& features, const QrEncoder& encode);

}  // namespace chess::client
