#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <type_traits>

namespace chess {

/// An enumeration that can list its values and name each, through functions beside it.
template <class Enum>
concept NamedEnum = std::is_enum_v<Enum> && requires(Enum value) {
    values_of(value);
    name_of(value);
};

/// Every value from the first to `Last`.
template <auto Last>
constexpr auto values_up_to() {
    std::array<decltype(Last), static_cast<std::size_t>(Last) + 1> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<decltype(Last)>(i);
    return values;
}

template <NamedEnum Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
    for (const Enum value : values_of(Enum{})) {
        if (name_of(value) == name) return value;
    }
    return std::nullopt;
}

}  // namespace chess
