#pragma once

#include <cstddef>

#include "common/base/enums.hpp"

namespace chess::client {

/// The next index in a ring of that size. The direction is 1 or -1.
constexpr std::size_t stepped(std::size_t index, int direction, std::size_t size) {
    return (index + (direction > 0 ? 1 : size - 1)) % size;
}

template <NamedEnum Enum>
void cycle(Enum& value, int direction) {
    const auto values = values_of(value);
    value = values.at(stepped(static_cast<std::size_t>(value), direction, values.size()));
}

}  // namespace chess::client
