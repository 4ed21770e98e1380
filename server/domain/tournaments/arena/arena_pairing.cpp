#include "server/domain/tournaments/arena/arena_pairing.hpp"

#include <algorithm>
#include <tuple>

namespace chess::server::tournaments {
namespace {

Seating seated(const ArenaCandidate& higher, const ArenaCandidate& lower) {
    const auto claim_to_black = [](const ArenaCandidate& one) {
        return std::pair(one.extra_whites, one.last_color == Color::white);
    };
    if (claim_to_black(higher) > claim_to_black(lower)) return {.white = lower.number, .black = higher.number};
    return {.white = higher.number, .black = lower.number};
}

}  // namespace

Seatings pair_arena(std::vector<ArenaCandidate> candidates, std::size_t most, bool allows_repeats) {
    std::ranges::sort(candidates, {}, [](const ArenaCandidate& one) { return std::pair(one.free_since, one.number); });
    // The odd one out is the one who came last.
    const std::size_t taken = std::min(candidates.size(), most);
    const auto have_just_met = [&](const ArenaCandidate& one, const ArenaCandidate& other) {
        return !allows_repeats && (one.last_opponent == other.number || other.last_opponent == one.number);
    };
    const bool needs_third = taken == 3 && have_just_met(candidates[0], candidates[1]);
    candidates.resize(needs_third ? taken : taken - taken % 2);
    std::ranges::sort(candidates, {},
                      [](const ArenaCandidate& one) { return std::tuple(-one.points, -one.rating, one.number); });

    Seatings boards;
    while (!candidates.empty()) {
        const ArenaCandidate first = candidates.front();
        candidates.erase(candidates.begin());
        const auto partner =
            std::ranges::find_if(candidates, [&](const ArenaCandidate& other) { return !have_just_met(first, other); });
        if (partner == candidates.end()) continue;
        boards.push_back(seated(first, *partner));
        candidates.erase(partner);
    }
    return boards;
}

}  // namespace chess::server::tournaments
