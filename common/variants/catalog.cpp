#include "common/variants/catalog.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/variants/built_in.hpp"
#include "common/variants/house/examples.hpp"

namespace chess {

VariantCatalog::VariantCatalog() : all_(built_in_variants().begin(), built_in_variants().end()) {
    for (const SharedVariant& example : house_examples()) add(example);
}

void VariantCatalog::add(SharedVariant house_variant) {
    const Variant* replaced = find(house_variant->name());
    std::erase(all_, replaced);
    std::erase_if(house_variants_, [replaced](const SharedVariant& kept) { return kept.get() == replaced; });
    all_.push_back(house_variant.get());
    house_variants_.push_back(std::move(house_variant));
}

const Variant* VariantCatalog::find(std::string_view name) const {
    const auto found = std::ranges::find(all_, name, &Variant::name);
    return found != all_.end() ? *found : nullptr;
}

Result<const Variant*, std::string> VariantCatalog::find_typed(std::string_view text) const {
    if (const Variant* named = find(text)) return named;
    // In PGN, no name at all is standard chess.
    const bool has_letters = std::ranges::any_of(text, [](char c) { return text::is_lower(text::to_lower(c)); });
    if (const Variant* spelled = variant_spelled(text, all_); spelled != nullptr && (has_letters || text == "960"))
        return spelled;
    std::vector<std::string_view> names(all_.size());
    std::ranges::transform(all_, names.begin(), &Variant::name);
    return fmt::format("There is no variant {}. There are: {}.", text::quoted(text), fmt::join(names, ", "));
}

Result<SharedVariant, std::string> variant_from(std::string_view name, const HouseRules* definition) {
    if (definition != nullptr) {
        auto made = make_house_variant(name, *definition);
        if (!made) return text::capitalized(made.error().phrase) + '.';
        return *std::move(made);
    }
    const Variant* built_in = built_in_named(name);
    if (built_in == nullptr)
        return fmt::format("The variant {} is not one that this program plays.", text::quoted(name));
    return SharedVariant(SharedVariant(), built_in);
}

}  // namespace chess
