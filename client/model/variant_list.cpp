#include "client/model/variant_list.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "client/model/input/cycle.hpp"
#include "common/variants/built_in.hpp"

namespace chess::client {
namespace {

bool play_alike(const Variant& one, const Variant* other) {
    if (other == nullptr || one.house_rules() == nullptr || other->house_rules() == nullptr) return other == &one;
    const auto is_alike = [](const HousePiece& a, const HousePiece& b) {
        return text::lowercase(a.letter) == text::lowercase(b.letter) && a.moves == b.moves;
    };
    return std::ranges::is_permutation(one.house_rules()->pieces, other->house_rules()->pieces, is_alike) &&
           std::ranges::is_permutation(one.pieces().promotions(), other->pieces().promotions());
}

}  // namespace

void VariantList::take_names(const std::vector<std::string>& names) {
    Servers& servers = servers_.emplace();
    servers.names = names;
    servers.names.resize(std::min(names.size(), most));
    for (const Variant* variant : built_in_variants()) {
        if (proto::VariantName(*variant).is_known_to_all() || std::ranges::count(names, variant->name()) > 0)
            servers.playable.emplace_back(SharedVariant(), variant);
    }
}

void VariantList::take_rules(const std::vector<proto::VariantInfo>& told) {
    if (!servers_) return;
    for (const proto::VariantInfo& info : std::span(told).first(std::min(told.size(), most))) {
        if (find(info.name) != nullptr) continue;
        if (auto variant = info.to_variant()) {
            servers_->playable.push_back(*std::move(variant));
        } else {
            servers_->flaws[info.name.str()] = variant.error();
        }
    }
}

std::vector<const Variant*> VariantList::all() const {
    if (!servers_) return {own_.all().begin(), own_.all().end()};
    std::vector<const Variant*> variants(servers_->playable.size());
    std::ranges::transform(servers_->playable, variants.begin(), [](const SharedVariant& one) { return one.get(); });
    return variants;
}

const Variant* VariantList::find(const proto::VariantName& name) const {
    const std::vector<const Variant*> variants = all();
    const auto found = std::ranges::find(variants, name.str(), &Variant::name);
    return found != variants.end() ? *found : nullptr;
}

Result<const Variant*, std::string> VariantList::find_typed(std::string_view typed) const {
    const proto::VariantName name{std::string(typed)};
    if (const Variant* named = find(name)) return named;
    // To `variant_spelled`, a text without letters or digits is standard chess.
    const bool is_a_word = std::ranges::any_of(typed, [](char c) { return text::is_lower(text::to_lower(c)); });
    if (const Variant* spelled = variant_spelled(typed, all()); spelled != nullptr && (is_a_word || typed == "960"))
        return spelled;
    return obstacle_to(name).value_or(absence_of(typed));
}

std::optional<std::string> VariantList::obstacle_to(const proto::VariantName& name) const {
    if (!servers_ || find(name) != nullptr) return std::nullopt;
    if (const auto flaw = servers_->flaws.find(name.str()); flaw != servers_->flaws.end()) return flaw->second;
    if (std::ranges::count(servers_->names, name.str()) > 0) return std::nullopt;  // Its rules are still to come.
    return absence_of(name.str());
}

proto::VariantName VariantList::next(const proto::VariantName& name, int direction) const {
    const std::vector<const Variant*> variants = all();
    const auto at = static_cast<std::size_t>(std::ranges::find(variants, find(name)) - variants.begin());
    return *variants[at < variants.size() ? stepped(at, direction, variants.size()) : 0];
}

bool VariantList::is_on_offer(const Variant& variant) const {
    return play_alike(variant, find(variant));
}

bool VariantList::is_playable_offline(const Variant& variant) const {
    return play_alike(variant, own_.find(variant.name()));
}

std::string VariantList::title_of(const proto::VariantName& name) const {
    for (const Variant* known : {find(name), built_in_named(name.str())}) {
        if (known != nullptr) return known->title();
    }
    std::string title = text::capitalized(text::printable(name.str().substr(0, longest_variant_title)));
    std::ranges::replace(title, '_', ' ');
    return title;
}

std::string VariantList::title_of(const proto::Category& category) const {
    return title_of(proto::VariantName(category.str()));
}

std::string VariantList::absence_of(std::string_view name) const {
    std::vector<std::string_view> names;
    for (const Variant* variant : all()) names.push_back(variant->name());
    return fmt::format("There is no variant {} here. There are: {}.", text::quoted(name), fmt::join(names, ", "));
}

}  // namespace chess::client
