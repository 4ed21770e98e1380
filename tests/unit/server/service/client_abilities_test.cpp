#include "server/service/core/client_abilities.hpp"

#include <gtest/gtest.h>

#include "common/variants/catalog.hpp"
#include "proto/messages.hpp"

namespace chess::server {
namespace {

TEST(ClientAbilities, EachNameInHelloUnlocksItsVariantAndNoOther) {
    const VariantCatalog catalog;
    for (const std::string& name : proto::known_variants()) {
        const ClientAbilities abilities(proto::Hello{.variants = std::vector<std::string>{name, "plusser", "shogi"}});
        for (const Variant* variant : catalog.all()) {
            const bool is_named = name == (variant->house_rules() != nullptr ? "house" : variant->name());
            EXPECT_EQ(abilities.can_show(GameKind::of(*variant)), is_named || VariantName(*variant).is_known_to_all())
                << name << " and " << *variant;
            EXPECT_EQ(GameKind::of(VariantName(*variant)), GameKind::of(*variant));
            EXPECT_EQ(GameKind::of(proto::category_of(*variant, std::nullopt)), GameKind::of(*variant));
        }
    }
}

TEST(ClientAbilities, AVariantByCorrespondenceNeedsBoth) {
    const GameKind kind = GameKind::asked_for(proto::Seek{.variant = VariantName("atomic"), .days = 3});
    const auto objection = [kind](const proto::Hello& hello) { return ClientAbilities(hello).objection_to(kind); };
    EXPECT_EQ(objection({.correspondence = true}).value().code, ErrorCode::unsupported_variant);
    EXPECT_EQ(objection({.variants = proto::known_variants()}).value().code, ErrorCode::not_allowed);
    EXPECT_FALSE(objection({.correspondence = true, .variants = proto::known_variants()}).has_value());
}

}  // namespace
}  // namespace chess::server
