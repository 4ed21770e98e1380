#include "server/service/accounts/tokens.hpp"

#include <sodium.h>

namespace chess::server {
namespace {

// No hash of a token has a colon.
constexpr std::string_view guest_key_prefix = "ssh-guest:";
constexpr std::string_view account_key_prefix = "ssh:";

}  // namespace

TokenHash hash_of(const proto::Token& token) {
    std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
    crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(token.str().data()), token.str().size());
    std::array<char, digest.size() * 2 + 1> hex{};
    return TokenHash(sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size()));
}

TokenHash guest_credential(const Origin& origin, const proto::Token& token) {
    return origin.ssh_key ? TokenHash(std::string(guest_key_prefix) + *origin.ssh_key) : hash_of(token);
}

TokenHash account_credential(const Origin& origin, const proto::Token& token) {
    return origin.ssh_key ? TokenHash(std::string(account_key_prefix) + *origin.ssh_key) : hash_of(token);
}

std::optional<std::string> fingerprint_in(const TokenHash& credential) {
    if (!credential.str().starts_with(account_key_prefix)) return std::nullopt;
    return credential.str().substr(account_key_prefix.size());
}

}  // namespace chess::server
