#pragma once

#include "server/domain/rating/rating.hpp"

namespace chess::server {

/// What a member brings from elsewhere. It is provisional, and surer than a newcomer's.
inline PlayerRating starting_rating(int value, WallTime since) {
    constexpr double deviation = 200;
    return {{.value = static_cast<double>(value), .deviation = deviation}, since, 0};
}

}  // namespace chess::server
