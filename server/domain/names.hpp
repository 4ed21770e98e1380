#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>

#include "common/base/result.hpp"
#include "server/domain/vocabulary.hpp"

namespace chess::server {

/// The name that a player asked for, trimmed; "guest" if there is none.
Result<std::string, Refusal> checked_name(const std::optional<std::string>& wanted);

/// The names in use. Two that differ only in case or composition are the same name.
class Names {
public:
    /// The wanted name, with a suffix if it is in use.
    std::string free_variant_of(const std::string& wanted) const;

    void hold(const std::string& name);
    void release(const std::string& name);

private:
    std::multiset<std::string> folded_;
};

}  // namespace chess::server
