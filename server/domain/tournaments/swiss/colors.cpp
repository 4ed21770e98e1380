#include "server/domain/tournaments/swiss/colors.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace chess::server::dutch {
namespace {

/// Of two absolute preferences, that with the wider colour difference is the stronger.
auto claim_of(const Player& player) {
    const bool is_absolute = player.preference.strength == ColorPreference::Strength::absolute;
    return std::pair{player.preference.strength, is_absolute ? std::abs(player.color_difference) : 0};
}

}  // namespace

std::optional<Color> color_by_history(const Player& higher, const Player& lower) {
    const std::optional<Color> wanted = higher.preference.color;
    const std::optional<Color> wanted_by_lower = lower.preference.color;
    if (!wanted_by_lower) return wanted;
    if (wanted != wanted_by_lower || claim_of(higher) < claim_of(lower)) return opposite(*wanted_by_lower);
    if (claim_of(higher) > claim_of(lower)) return wanted;

    // Reverse the latest game in which their colours differed.
    const auto [own, other] =
        std::ranges::mismatch(higher.colors.rbegin(), higher.colors.rend(), lower.colors.rbegin(), lower.colors.rend());
    if (own != higher.colors.rend() && other != lower.colors.rend()) return *other;
    return wanted;
}

Color color_of_higher(const Player& higher, const Player& lower, Color drawn) {
    return color_by_history(higher, lower).value_or(higher.pairing_number % 2 == 1 ? drawn : opposite(drawn));
}

}  // namespace chess::server::dutch
