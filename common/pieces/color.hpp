#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <string_view>

#include "common/board/square.hpp"

namespace chess {

enum class Color : std::uint8_t { white, black };

inline constexpr std::array both_colors{Color::white, Color::black};

constexpr auto values_of(Color /*any*/) {
    return both_colors;
}
constexpr Color opposite(Color color) {
    return color == Color::white ? Color::black : Color::white;
}
constexpr std::string_view name_of(Color color) {
    return color == Color::white ? "white" : "black";
}

/// The side as a proper noun: "White".
constexpr std::string_view title_of(Color color) {
    return color == Color::white ? "White" : "Black";
}

/// The rank on which the side's pieces start, and the direction in which its pawns go.
constexpr int home_rank(Color color) {
    return color == Color::white ? 0 : board::side_length - 1;
}
constexpr int forward(Color color) {
    return color == Color::white ? 1 : -1;
}

std::ostream& operator<<(std::ostream& out, Color color);

/// One value for each side.
template <class Value>
struct ByColor {
    Value white{};
    Value black{};

    constexpr Value& operator[](Color color) { return color == Color::white ? white : black; }
    constexpr const Value& operator[](Color color) const { return color == Color::white ? white : black; }
    friend bool operator==(const ByColor&, const ByColor&) = default;
};

}  // namespace chess
