#pragma once

#include "server/service/ports/peer.hpp"
#include "server/service/ports/records.hpp"

namespace chess::server {

/// A token is long and random, so a quick hash without salt is enough.
TokenHash hash_of(const proto::Token& token);

// A visitor who has proved an ssh key is known by that, whatever token their client holds. The key can stand for a
// guest and for an account, which comes first, so logging out leads back to the guest and their games.

TokenHash guest_credential(const Origin& origin, const proto::Token& token);
TokenHash account_credential(const Origin& origin, const proto::Token& token);

/// Nothing unless it is an account's ssh key.
std::optional<std::string> fingerprint_in(const TokenHash& credential);

}  // namespace chess::server
