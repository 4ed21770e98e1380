#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "common/variants/house/house_variant.hpp"

namespace chess {

/// The variants in which a program can start a game: the built-in ones, the house examples, and any that are added.
/// A copy shares them.
class VariantCatalog {
public:
    /// Of those that are added.
    static constexpr std::size_t most_house_variants = 32;

    VariantCatalog();

    /// Takes the place of any house variant of that name.
    void add(SharedVariant house_variant);

    /// By its very name. Null if there is none.
    const Variant* find(std::string_view name) const;

    /// As a person typed it: see `variant_spelled`. The error is a sentence that lists the names.
    Result<const Variant*, std::string> find_typed(std::string_view text) const;

    std::span<const Variant* const> all() const { return all_; }

private:
    std::vector<SharedVariant> house_variants_;
    std::vector<const Variant*> all_;
};

/// The rules of a game that arrives from a server, a stream or a file: those of its definition if it brings one, and
/// else the built-in ones of that name. The error is a sentence.
Result<SharedVariant, std::string> variant_from(std::string_view name, const HouseRules* definition);

}  // namespace chess
