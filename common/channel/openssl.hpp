#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <openssl/err.h>
#include <openssl/ssl.h>

#include "common/channel/certificate.hpp"

// What this layer's sources share of OpenSSL. No other layer includes it.
namespace chess::openssl {

template <auto Free>
struct Deleter {
    void operator()(auto* object) const { Free(object); }
};

using Bio = std::unique_ptr<BIO, Deleter<BIO_free>>;
using Key = std::unique_ptr<EVP_PKEY, Deleter<EVP_PKEY_free>>;
using Certificate = std::unique_ptr<X509, Deleter<X509_free>>;

/// Throws `std::runtime_error` with the library's reason.
inline void require(bool succeeded, const std::string& otherwise) {
    if (succeeded) return;
    const char* reason = ERR_reason_error_string(ERR_peek_last_error());
    ERR_clear_error();
    throw std::runtime_error(reason != nullptr ? otherwise + " (" + reason + ")" : otherwise);
}

/// The SHA-256 of the certificate, as `openssl x509 -fingerprint -sha256` prints it.
std::string fingerprint_of(const X509& certificate);

Validity validity_of(const X509& certificate);

}  // namespace chess::openssl
