#include "server/service/core/client_abilities.hpp"

#include <algorithm>

#include "common/variants/built_in.hpp"
#include "proto/variants/variant_info.hpp"

namespace chess::server {

GameKind GameKind::of(const VariantName& variant) {
    const Variant* built_in = built_in_named(variant.str());
    return built_in != nullptr ? of(*built_in) : GameKind(house_variants);
}

GameKind GameKind::of(const Category& category) {
    return category == Category::correspondence ? GameKind(correspondence) : of(category.variant());
}

GameKind GameKind::needing(const Variant& variant) {
    if (variant == Variant::chess960) return GameKind();
    const auto built_in = built_in_variants();
    const auto place = std::ranges::find(built_in, &variant);
    return GameKind(place != built_in.end() ? house_variants << (place - built_in.begin()) : house_variants);
}

ClientAbilities::ClientAbilities(const proto::Hello& hello)
    : has_(hello.correspondence ? GameKind::correspondence : 0) {
    if (!hello.variants) return;
    for (const std::string& name : *hello.variants) {
        if (name == proto::all_house_variants) has_ |= GameKind::house_variants;
        if (const Variant* built_in = built_in_named(name)) has_ |= GameKind::of(*built_in).needs_;
    }
}

std::optional<Refusal> ClientAbilities::objection_to(GameKind kind) const {
    if (can_show(kind)) return std::nullopt;
    if (!can_show(GameKind(kind.needs_ & ~GameKind::correspondence)))
        return Refusal{ErrorCode::unsupported_variant,
                       "Your client does not know that variant. Update it to play or see it."};
    return Refusal{ErrorCode::not_allowed,
                   "Your client does not know correspondence games. Update it to play or see them."};
}

}  // namespace chess::server
