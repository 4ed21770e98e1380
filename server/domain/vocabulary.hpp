#pragma once

#include "common/chess/illegal_move.hpp"
#include "proto/core/error.hpp"
#include "proto/game/state.hpp"

namespace chess::server {

// The server speaks of games and players in the protocol's words.
using proto::Category;
using proto::ErrorCode;
using proto::GameCode;
using proto::OfferKind;
using proto::PlayerId;
using proto::PlayerInfo;
using proto::Revision;
using proto::Status;
using proto::TimeControl;
using proto::VariantName;
using Refusal = proto::Error;

inline Refusal refusal_of(const IllegalMove& illegal) {
    const bool is_ambiguous = illegal.cause == IllegalMove::Cause::ambiguous;
    return {is_ambiguous ? ErrorCode::ambiguous_move : ErrorCode::illegal_move, illegal.message};
}

/// One moment on both clocks: the monotonic one for what is measured, the calendar for what is stored.
struct Moment {
    Instant instant;
    WallTime wall;
};

}  // namespace chess::server
