#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/chess/position.hpp"
#include "common/variants/house/house_rules.hpp"

namespace chess {

using SharedVariant = std::shared_ptr<const Variant>;

/// What is wrong with a definition, and where.
struct HouseFlaw {
    enum class Part : std::uint8_t { name, title, start, promotions, piece };

    Part part = Part::name;
    std::size_t piece = 0;  ///< Which one, if that is the part.
    std::string phrase;     ///< Names the variant, and any piece.
};

/// In characters.
inline constexpr std::size_t longest_variant_name = 32;
inline constexpr std::size_t longest_variant_title = 40;
inline constexpr std::size_t longest_piece_name = 24;
inline constexpr std::size_t longest_start = 120;
inline constexpr std::size_t most_house_pieces = 12;

/// Standard chess with more pieces and another start. Every definition passes here, wherever it came from, so it is
/// checked and bounded in one way, and all of its text is fit to show.
Result<SharedVariant, HouseFlaw> make_house_variant(std::string_view name, const HouseRules& rules);

}  // namespace chess
