#pragma once

#include <string>
#include <vector>

#include "common/variants/catalog.hpp"
#include "server/service/core/session.hpp"

namespace chess::server {

/// The variants in which a game or a tournament can begin on this server. One that has begun needs none of this.
class OfferedVariants {
public:
    /// Of the words that describe pieces, in the whole list. Variants past it are listed without them, so that the
    /// reply stays well within the largest message. A game's state always has them.
    static constexpr std::size_t most_description_bytes = std::size_t{64} * 1024;

    explicit OfferedVariants(VariantCatalog catalog) : catalog_(std::move(catalog)) {}

    std::vector<std::string> names() const;

    /// Null if the server lacks the variant or the caller's client cannot show it, and the call has then been refused.
    const Variant* find_or_refuse(const VariantName& name, const AnyCall& call) const;

    /// Refuses the call itself unless games are rated in that category here, and its client can show them.
    bool check_category(const Category& category, const AnyCall& call) const;

    void handle(const proto::ListVariants& request, const Call<proto::VariantsReply>& call);

private:
    VariantCatalog catalog_;
    std::vector<proto::VariantInfo> described_;  ///< Made when first asked for.
};

}  // namespace chess::server
