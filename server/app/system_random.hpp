#pragma once

#include "server/domain/random.hpp"

namespace chess::server {

/// The operating system's randomness, through libsodium.
class SystemRandom final : public Random {
public:
    SystemRandom();
    std::uint32_t below(std::uint32_t bound) override;
};

}  // namespace chess::server
