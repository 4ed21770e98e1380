#pragma once

#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// How far apart two ratings may be for a rated pairing, once the longer waiter has waited so long. In a small club
/// any opponent is better than none, so it has no upper bound.
constexpr std::int64_t widest_gap(Millis waited) {
    return 200 + 30 * (waited / std::chrono::seconds(1));
}

}  // namespace chess::server
