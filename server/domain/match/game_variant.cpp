#include "server/domain/match/game_variant.hpp"

#include "common/json/reader.hpp"
#include "common/variants/catalog.hpp"

namespace chess::server {

void GameVariant::restore(const VariantName& stored, const std::optional<HouseRules>& definition) {
    auto variant = variant_from(stored.str(), definition ? &*definition : nullptr);
    if (!variant) throw json::FieldError(variant.error());
    variant_ = *std::move(variant);
}

}  // namespace chess::server
