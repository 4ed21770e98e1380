#include "server/app/system_chance.hpp"

#include <stdexcept>

#include <sodium.h>

namespace chess::server {

SystemChance::SystemChance() {
    if (sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
}

std::uint32_t SystemChance::below(std::uint32_t bound) {
    return randombytes_uniform(bound);
}

}  // namespace chess::server
