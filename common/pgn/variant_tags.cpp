#include "common/pgn/variant_tags.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/variants/built_in.hpp"
#include "common/variants/catalog.hpp"

namespace chess::pgn {
namespace {

/// Such as "U:plusser:R2:✚;A:amazon:QN". No part of a piece that has been checked holds either mark.
std::string pieces_tag(const std::vector<HousePiece>& pieces) {
    std::string value;
    for (const auto& [letter, name, moves, glyph] : pieces)
        value += fmt::format("{}{}:{}:{}{}", value.empty() ? "" : ";", letter, name, moves, glyph ? ':' + *glyph : "");
    return value;
}

Result<SharedVariant, std::string> house_variant_of(const Tags& tags, const std::string& name) {
    HouseRules rules{.title = tags.value_or("Variant", name),
                     .start = tags.value_or("HouseStart", tags.value_or("FEN", "")),
                     .promotions = tags.find("HousePromotions")};
    const std::string pieces = tags.value_or("HousePieces", "");
    for (const std::string_view piece : text::split(pieces, ";")) {
        const auto parts = text::split(piece, ":");
        if (parts.size() != 3 && parts.size() != 4)
            return fmt::format("In the tag HousePieces, {} is not a letter, a name and moves.", text::quoted(piece));
        const auto part = [&](std::size_t index) { return std::string(text::trim(parts[index])); };
        rules.pieces.push_back({.letter = part(0), .name = part(1), .moves = part(2)});
        if (parts.size() == 4) rules.pieces.back().glyph = part(3);
    }
    return variant_from(name, &rules);
}

}  // namespace

void set_variant_tags(Tags& tags, const Variant& variant) {
    if (variant == Variant::standard) return;
    tags.set("Variant", variant.title());
    const HouseRules* rules = variant.house_rules();
    if (rules == nullptr) return;
    tags.set("HouseName", std::string(variant.name()));
    tags.set("HouseStart", fmt::format("{}", fmt::join(text::split(rules->start), " ")));
    if (!rules->pieces.empty()) tags.set("HousePieces", pieces_tag(rules->pieces));
    if (rules->promotions) tags.set("HousePromotions", *rules->promotions);
}

Result<SharedVariant, std::string> variant_of(const Tags& tags) {
    if (const auto name = tags.find("HouseName")) return house_variant_of(tags, *name);
    const std::string spelling = tags.value_or("Variant", "");
    const Variant* variant = variant_spelled(spelling);
    return variant_from(variant != nullptr ? variant->name() : spelling, nullptr);
}

}  // namespace chess::pgn
