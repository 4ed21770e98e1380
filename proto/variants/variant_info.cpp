#include "proto/variants/variant_info.hpp"

#include "common/variants/built_in.hpp"
#include "common/variants/catalog.hpp"
#include "common/variants/move_diagram.hpp"

namespace chess::proto {

VariantInfo VariantInfo::of(const Variant& variant) {
    const VariantTraits& traits = variant.traits();
    VariantInfo info{.name = variant, .title = variant.title(), .rules = variant.rules(), .pockets = traits.pockets};
    for (const Kind kind : variant.pieces().promotions()) info.promotions += kind.letter();
    for (const Square square : traits.goal) info.goal.push_back(square.name());
    if (traits.checks_to_win > 0) info.checks_to_win = traits.checks_to_win;

    const HouseRules* house = variant.house_rules();
    if (house == nullptr) return info;
    info.start = house->start;
    for (HousePiece written : house->pieces) {
        written.letter = text::capitalized(written.letter);
        const Piece& piece = *variant.pieces().find_symbol(written.letter.front());
        info.pieces.push_back(
            {.definition = std::move(written), .description = piece.description(), .diagram = MoveDiagram::of(piece)});
    }
    return info;
}

Result<SharedVariant, std::string> VariantInfo::to_variant() const {
    if (!start) return variant_from(name.str(), nullptr);
    HouseRules house{.title = title, .start = *start, .promotions = promotions};
    for (const PieceInfo& piece : pieces) house.pieces.push_back(piece.definition);
    return variant_from(name.str(), &house);
}

std::vector<std::string> known_variants() {
    std::vector<std::string> names;
    for (const Variant* variant : built_in_variants()) {
        if (!VariantName(*variant).is_known_to_all()) names.emplace_back(variant->name());
    }
    names.emplace_back(all_house_variants);
    return names;
}

}  // namespace chess::proto
