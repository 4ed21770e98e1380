#pragma once

#include "server/service/ports/records.hpp"

namespace chess::server {

/// A token is long and random, so a quick hash without salt is enough.
TokenHash hash_of(const proto::Token& token);

}  // namespace chess::server
