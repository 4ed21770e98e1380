#pragma once

#include "server/domain/chance.hpp"

namespace chess::server {

/// The operating system's randomness, through libsodium.
class SystemChance final : public Chance {
public:
    SystemChance();
    std::uint32_t below(std::uint32_t bound) override;
};

}  // namespace chess::server
