#pragma once

#include <memory>
#include <string>

#include <libssh/libssh.h>

// Owners for what libssh hands out.
namespace chess::server::libssh {

template <auto Free>
struct FreedBy {
    void operator()(auto* object) const { Free(object); }
};

using Key = std::unique_ptr<ssh_key_struct, FreedBy<ssh_key_free>>;

/// Takes over the text, which may be null.
inline std::string take_text(char* text) {
    const std::unique_ptr<char, FreedBy<ssh_string_free_char>> owner(text);
    return text == nullptr ? "" : text;
}

/// Null if it is no key.
inline Key read_private_key(const std::string& secret) {
    ssh_key key = nullptr;
    ssh_pki_import_privkey_base64(secret.c_str(), nullptr, nullptr, nullptr, &key);
    return Key(key);
}

/// Empty if it cannot be had.
inline std::string fingerprint_of(ssh_key key) {
    unsigned char* hash = nullptr;
    std::size_t length = 0;
    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != 0) return "";
    std::string fingerprint = take_text(ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length));
    ssh_clean_pubkey_hash(&hash);
    return fingerprint;
}

}  // namespace chess::server::libssh
