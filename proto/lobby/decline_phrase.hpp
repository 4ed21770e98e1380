#pragma once

#include <array>
#include <optional>
#include <string>

#include "proto/core/vocabulary.hpp"

namespace chess::proto {

/// For the challenger, such as "Declined: the clock is too fast".
inline std::string describe_decline(std::optional<DeclineReason> reason) {
    constexpr std::array<const char*, values_of(DeclineReason{}).size()> phrases{
        "ask again later",      "the clock is too fast", "the clock is too slow",  "not with that clock",
        "ask for a rated game", "ask for a casual game", "ask for standard chess", "not in that variant",
        "not against a bot",    "only against bots"};
    if (!reason) return "The challenge was declined";
    return std::string("Declined: ") + phrases.at(static_cast<std::size_t>(*reason));
}

}  // namespace chess::proto
