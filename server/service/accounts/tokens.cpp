#include "server/service/accounts/tokens.hpp"

#include <sodium.h>

namespace chess::server {

TokenHash hash_of(const proto::Token& token) {
    std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(token.str().data()), token.str().size());
    std::array<char, digest.size() * 2 + 1> hex{};
    return TokenHash(sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size()));
}

}  // namespace chess::server
