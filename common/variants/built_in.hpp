#pragma once

#include <span>
#include <string_view>

#include "common/chess/variant.hpp"

namespace chess {

/// The variants that are classes, standard chess first.
std::span<const Variant* const> built_in_variants();

/// By its very name. Null if there is none.
const Variant* built_in_named(std::string_view name);

/// Among those, the one that a person or another program means by the text, such as "King of the Hill", "3-check" or
/// "Fischerandom". Null if there is none.
const Variant* variant_spelled(std::string_view text, std::span<const Variant* const> variants = built_in_variants());

}  // namespace chess
