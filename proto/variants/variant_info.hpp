#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/variants/house/house_variant.hpp"
#include "proto/core/request.hpp"

// A variant, told so that a client with no rules of its own can show it.
namespace chess::proto {

struct PieceInfo {
    HousePiece definition;
    std::string description;
    std::vector<std::string> diagram;  ///< See `MoveDiagram`.

    static void fields(auto& self, auto& field) {
        HousePiece::fields(self.definition, field);
        field.or_default("description", self.description);
        field.or_default("diagram", self.diagram);
    }
};

struct VariantInfo {
    VariantName name;
    std::string title;
    std::string rules;
    std::string promotions;  ///< Capitals, the usual choice first.
    std::vector<std::string> goal;
    bool pockets = false;
    std::optional<int> checks_to_win;
    std::optional<std::string> start;  ///< A FEN. Just the house variants have it.
    std::vector<PieceInfo> pieces;     ///< Beside the usual six.

    static VariantInfo of(const Variant& variant);

    /// The rules again: built-in ones by their name, and others from the definition, which is checked. The error is a
    /// sentence.
    Result<SharedVariant, std::string> to_variant() const;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("title", self.title);
        field("rules", self.rules);
        field("promotions", self.promotions);
        field.or_default("goal", self.goal);
        field.if_set("pockets", self.pockets);
        field("checks_to_win", self.checks_to_win);
        field("start", self.start);
        field.or_default("pieces", self.pieces);
    }
};

struct VariantsReply {
    std::vector<VariantInfo> variants;

    static void fields(auto& self, auto& field) { field("variants", self.variants); }
};

/// Asks for those of the server's variants that this connection can show.
struct ListVariants : Bare {
    static constexpr std::string_view type = "variants";
    using Reply = VariantsReply;
};

/// In `hello`, it stands for every house variant.
inline constexpr std::string_view all_house_variants = "house";

/// For the `hello` of a client that has these rules.
std::vector<std::string> known_variants();

}  // namespace chess::proto
