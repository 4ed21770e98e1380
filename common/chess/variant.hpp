#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace chess {

/// The two play by the same rules. They differ in where pieces start and in how castling is written.
enum class Variant : std::uint8_t { standard, chess960 };

constexpr auto values_of(Variant /*any*/) {
    return std::array{Variant::standard, Variant::chess960};
}

constexpr std::string_view name_of(Variant variant) {
    return variant == Variant::standard ? "standard" : "chess960";
}

}  // namespace chess
