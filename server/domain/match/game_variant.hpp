#pragma once

#include <optional>

#include "common/variants/house/house_variant.hpp"
#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// The variant in which a game or a tournament began. A house variant is stored with its definition, so it is read back
/// the same whatever has become of the server's file.
class GameVariant {
public:
    GameVariant() : GameVariant(Variant::standard) {}
    // NOLINTNEXTLINE(google-explicit-constructor): terms are given a variant, and keep it alive.
    GameVariant(const Variant& variant) : variant_(variant.weak_from_this().lock(), &variant) {}

    const Variant& operator*() const { return *variant_; }
    const Variant* operator->() const { return variant_.get(); }
    VariantName name() const { return *variant_; }

    /// For the `fields` of its owner: the name, and any definition. Reading throws `json::FieldError` if they make no
    /// variant.
    void as_fields(auto& writer) const {
        writer("variant", name());
        definition_as_field(writer, name());
    }
    void as_fields(auto& reader) {
        VariantName stored;
        reader("variant", stored);
        definition_as_field(reader, stored);
    }

    /// The same for an owner that keeps the name in a field of its own.
    void definition_as_field(auto& writer, const VariantName& /*stored*/) const {
        if (const HouseRules* definition = variant_->house_rules()) writer("house", *definition);
    }
    void definition_as_field(auto& reader, const VariantName& stored) {
        std::optional<HouseRules> definition;
        reader("house", definition);
        restore(stored, definition);
    }

private:
    void restore(const VariantName& stored, const std::optional<HouseRules>& definition);

    SharedVariant variant_;
};

}  // namespace chess::server
