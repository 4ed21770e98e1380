#include "server/service/variants/offered_variants.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace chess::server {
namespace {

Refusal none_of_these(std::string_view field, const std::vector<std::string>& choices) {
    return {ErrorCode::bad_request,
            fmt::format("The field \"{}\" must be one of {}.", field, fmt::join(choices, ", "))};
}

std::vector<proto::VariantInfo> describe_all(const VariantCatalog& catalog) {
    std::vector<proto::VariantInfo> all;
    std::size_t bytes = 0;
    for (const Variant* variant : catalog.all()) {
        proto::VariantInfo& info = all.emplace_back(proto::VariantInfo::of(*variant));
        for (const proto::PieceInfo& piece : info.pieces) bytes += piece.description.size();
        if (bytes <= OfferedVariants::most_description_bytes) continue;
        for (proto::PieceInfo& piece : info.pieces) std::string().swap(piece.description);
    }
    return all;
}

}  // namespace

std::vector<std::string> OfferedVariants::names() const {
    std::vector<std::string> all;
    all.reserve(catalog_.all().size());
    for (const Variant* variant : catalog_.all()) all.emplace_back(variant->name());
    return all;
}

const Variant* OfferedVariants::find_or_refuse(const VariantName& name, const AnyCall& call) const {
    const Variant* variant = catalog_.find(name.str());
    if (variant == nullptr) {
        call.refuse(none_of_these("variant", names()));
        return nullptr;
    }
    return check_can_show(call, GameKind::of(*variant)) ? variant : nullptr;
}

bool OfferedVariants::check_category(const Category& category, const AnyCall& call) const {
    std::vector<std::string> categories(Category::usual_names.begin(), Category::usual_names.end());
    for (const Variant* variant : catalog_.all()) {
        if (!VariantName(*variant).is_known_to_all()) categories.emplace_back(variant->name());
    }
    if (std::ranges::count(categories, category.str()) > 0) return check_can_show(call, GameKind::of(category));
    call.refuse(none_of_these("category", categories));
    return false;
}

void OfferedVariants::handle(const proto::ListVariants& /*request*/, const Call<proto::VariantsReply>& call) {
    if (described_.empty()) described_ = describe_all(catalog_);
    proto::VariantsReply reply;
    for (const proto::VariantInfo& info : described_) {
        if (call.session().can_show(GameKind::of(info.name))) reply.variants.push_back(info);
    }
    call.accept(std::move(reply));
}

}  // namespace chess::server
