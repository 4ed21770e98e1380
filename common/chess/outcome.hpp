#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/enums.hpp"
#include "common/pieces/color.hpp"

namespace chess {

enum class Reason : std::uint8_t {
    checkmate,
    stalemate,
    resignation,
    timeout,
    agreement,
    insufficient_material,
    threefold_repetition,
    fifty_moves,
    abandonment,
    aborted,
    variant_end,
};

constexpr auto values_of(Reason /*any*/) {
    return values_up_to<Reason::variant_end>();
}

std::string_view name_of(Reason reason);

/// How a game ended.
struct Outcome {
    std::optional<Color> winner;
    Reason reason = Reason::aborted;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

constexpr Outcome win_for(Color winner, Reason reason) {
    return {.winner = winner, .reason = reason};
}
constexpr Outcome draw_by(Reason reason) {
    return {.winner = std::nullopt, .reason = reason};
}
constexpr Outcome no_result() {
    return {.winner = std::nullopt, .reason = Reason::aborted};
}

/// "1-0", "0-1", "1/2-1/2", or "*" for a game that is unfinished or was aborted.
std::string_view result_of(const std::optional<Outcome>& outcome);

/// Such as "White wins by checkmate".
std::string describe(const Outcome& outcome);

std::ostream& operator<<(std::ostream& out, const Outcome& outcome);

}  // namespace chess
