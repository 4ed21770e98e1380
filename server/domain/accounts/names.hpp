#pragma once

#include <map>

#include "common/base/result.hpp"
#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// The name that a guest asked for, trimmed; "guest" if there is none.
Result<std::string, Refusal> checked_name(const std::optional<std::string>& wanted);

/// Normalised, if it will do for an account. None ends as a guest's suffix does.
Result<std::string, Refusal> checked_account_name(std::string_view wanted);

/// Equal for names that a reader could take for each other: "Alice", "ALÍCE", "a1ice", or one with a Cyrillic a.
/// Accounts are stored under it, so it must never change.
using NameKey = Label<struct NameKeyTag>;

NameKey key_of(std::string_view name);

/// Two that differ only in case or composition are the same name.
bool is_same_name(std::string_view one, std::string_view other);

/// The names in use, of which no two are the same.
class NamesInUse {
public:
    /// The wanted name, with a suffix if it is in use or belongs to an account.
    std::string free_variant_of(const std::string& wanted, bool is_registered) const;

    std::optional<PlayerId> holder_of(std::string_view name) const;
    std::vector<PlayerId> holders_of_lookalikes(std::string_view name) const;

    void hold(const std::string& name, const PlayerId& player);
    void release(const std::string& name, const PlayerId& player);

private:
    struct Holding {
        std::string folded;
        PlayerId player;
    };

    std::multimap<NameKey, Holding> holdings_;
};

}  // namespace chess::server
