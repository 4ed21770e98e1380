#include "common/variants/built_in.hpp"

#include <algorithm>
#include <array>

#include "common/base/text.hpp"
#include "common/variants/antichess.hpp"
#include "common/variants/atomic.hpp"
#include "common/variants/crazyhouse.hpp"
#include "common/variants/horde.hpp"
#include "common/variants/king_of_the_hill.hpp"
#include "common/variants/racing_kings.hpp"
#include "common/variants/three_check.hpp"

namespace chess {
namespace {

template <class Type>
const Variant* the() {
    static const Type variant;
    return &variant;
}

/// Its digits and ASCII letters, small.
std::string squeezed(std::string_view spelling) {
    std::string letters = text::lowercase(spelling);
    std::erase_if(letters, [](char c) { return !text::is_lower(c) && (c < '0' || c > '9'); });
    return letters;
}

bool fits(std::string_view letters, std::string_view pattern) {
    if (pattern.starts_with('*')) return letters.ends_with(pattern.substr(1));
    if (pattern.ends_with('*')) return letters.starts_with(pattern.substr(0, pattern.size() - 1));
    return letters.starts_with(pattern) && (letters == pattern || letters.substr(pattern.size()) == "chess");
}

}  // namespace

std::span<const Variant* const> built_in_variants() {
    static const std::array variants{
        &Variant::standard,  //
        &Variant::chess960,  //
        the<Crazyhouse>(),    the<Atomic>(),     the<Antichess>(),   the<Horde>(),
        the<KingOfTheHill>(), the<ThreeCheck>(), the<RacingKings>(),
    };
    return variants;
}

const Variant* built_in_named(std::string_view name) {
    const auto variants = built_in_variants();
    const auto found = std::ranges::find(variants, name, &Variant::name);
    return found != variants.end() ? *found : nullptr;
}

const Variant* variant_spelled(std::string_view text, std::span<const Variant* const> variants) {
    const std::string letters = squeezed(text);
    for (const std::string_view usual : {"", "normal", "classical", "fromposition"}) {
        if (fits(letters, usual)) return &Variant::standard;
    }
    for (const Variant* variant : variants) {
        if (fits(letters, squeezed(variant->name())) || letters == squeezed(variant->title())) return variant;
    }
    // "Atomic960" is not Chess960.
    const auto begins = [&](const Variant* variant) {
        return *variant != Variant::chess960 && letters.starts_with(squeezed(variant->name()));
    };
    if (std::ranges::any_of(built_in_variants(), begins) && letters.ends_with("960")) return nullptr;
    for (const Variant* variant : variants) {
        if (std::ranges::any_of(variant->other_names(), [&](auto other) { return fits(letters, other); }))
            return variant;
    }
    return nullptr;
}

}  // namespace chess
