#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/variants/catalog.hpp"
#include "proto/variants/variant_info.hpp"

namespace chess::client {

/// The variants in which the player can ask for a game: the server's or, while there is none, this machine's own.
/// A pointer from it is good until the server next speaks.
class VariantList {
public:
    static constexpr std::size_t most = 64;

    VariantList() = default;
    explicit VariantList(VariantCatalog own) : own_(std::move(own)) {}

    /// What a server lists in its welcome. One that lists none has standard chess and Chess960.
    void take_names(const std::vector<std::string>& names);

    /// The rules behind those names. A variant that this client cannot play is left out, and its flaw is kept.
    void take_rules(const std::vector<proto::VariantInfo>& told);
    void forget_server() { servers_.reset(); }

    /// Standard chess comes first.
    std::vector<const Variant*> all() const;

    /// Null if it is not on offer.
    const Variant* find(const proto::VariantName& name) const;

    /// However a player spells it. The error is a sentence.
    Result<const Variant*, std::string> find_typed(std::string_view typed) const;

    /// Why the server should not be asked for a game in it.
    std::optional<std::string> obstacle_to(const proto::VariantName& name) const;

    /// The one after it, or before it. The direction is 1 or -1.
    proto::VariantName next(const proto::VariantName& name, int direction) const;

    /// Two house variants may share a name, so these two go by the pieces as well.
    bool is_on_offer(const Variant& variant) const;
    bool is_playable_offline(const Variant& variant) const;

    /// One that is not known goes by its own name.
    std::string title_of(const proto::VariantName& name) const;
    std::string title_of(const proto::Category& category) const;

private:
    struct Servers {
        std::vector<std::string> names;
        std::vector<SharedVariant> playable;
        std::map<std::string, std::string> flaws;  ///< By name.
    };

    std::string absence_of(std::string_view name) const;

    VariantCatalog own_;
    std::optional<Servers> servers_;
};

}  // namespace chess::client
