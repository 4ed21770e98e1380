#include "server/doors/ssh/host_key.hpp"

#include <stdexcept>
#include <utility>

#include "server/doors/ssh/libssh.hpp"

namespace chess::server {

std::string HostKey::generate() {
    ssh_key made = nullptr;
    ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &made);
    const libssh::Key key(made);
    char* text = nullptr;
    if (!key || ssh_pki_export_privkey_base64(key.get(), nullptr, nullptr, nullptr, &text) != SSH_OK)
        throw std::runtime_error("libssh cannot make a host key");
    return libssh::take_text(text);
}

HostKey::HostKey(std::string secret) : secret_(std::move(secret)) {
    const libssh::Key key = libssh::read_private_key(secret_);
    char* text = nullptr;
    if (!key || ssh_pki_export_pubkey_base64(key.get(), &text) != SSH_OK)
        throw std::runtime_error("libssh cannot read the host key in the database");
    public_line_ = "ssh-ed25519 " + libssh::take_text(text);
    fingerprint_ = libssh::fingerprint_of(key.get());
}

}  // namespace chess::server
