#pragma once

#include <span>

#include "common/variants/house/house_variant.hpp"

namespace chess {

/// House variants that every server has, unless its file gives their names to others.
std::span<const SharedVariant> house_examples();

}  // namespace chess
