#include "common/variants/house/betza_words.hpp"

#include <fmt/core.h>

namespace chess {
namespace {

std::string_view verb_of(const BetzaPart& part) {
    if (part.only_moves) return "Moves, without capturing,";
    return part.only_captures ? "Captures, but does not move," : "Goes";
}

std::string direction_of(const BetzaPart& part) {
    const bool is_straight = part.leap.ranks == 0;
    if (!part.forward && !part.backward) return is_straight ? "along a rank or file" : "diagonally";
    const std::string words = is_straight ? "straight " : "diagonally ";
    if (part.forward && part.backward) return words + "forward or back";
    return words + (part.forward ? "forward" : "back");
}

std::string way_of(const BetzaPart& part) {
    const auto [length, width] = part.leap;
    if (length == 1) {
        if (part.range == 1) return "one square " + direction_of(part);
        if (part.range == BetzaPart::unlimited) return "any distance " + direction_of(part);
        return fmt::format("up to {} squares {}", part.range, direction_of(part));
    }
    const std::string leap = width == 0 || width == length
                                 ? fmt::format("{} squares {}", length, direction_of(part))
                                 : fmt::format("{} squares one way and {} the other", length, width);
    if (part.range == 1) return "by a leap of " + leap;
    if (part.range == BetzaPart::unlimited) return "by any number of leaps in a line, each of " + leap;
    return fmt::format("by up to {} leaps in a line, each of {}", part.range, leap);
}

std::string_view condition_of(const BetzaPart& part) {
    if (part.can_be_blocked) return ", unless a piece is next to it on the way";
    if (part.hop == BetzaPart::Hop::any_distance) return ", over exactly one piece";
    return part.hop == BetzaPart::Hop::just_behind ? ", over one piece to land just behind it" : "";
}

}  // namespace

std::string in_words(const Betza& parts) {
    std::string words;
    for (const BetzaPart& part : parts)
        words += fmt::format("{}{} {}{}.", words.empty() ? "" : " ", verb_of(part), way_of(part), condition_of(part));
    return words;
}

}  // namespace chess
