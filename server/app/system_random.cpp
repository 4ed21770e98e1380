#include "server/app/system_random.hpp"

#include <stdexcept>

#include <sodium.h>

namespace chess::server {

SystemRandom::SystemRandom() {
    if (sodium_init() < 0) throw std::runtime_error("cannot start libsodium");
}

std::uint32_t SystemRandom::below(std::uint32_t bound) {
    return randombytes_uniform(bound);
}

}  // namespace chess::server
