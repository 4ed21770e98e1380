#pragma once

#include <string>
#include <string_view>

// What logging in needs of OpenSSL. Failures throw `std::runtime_error`.
namespace chess::client::lichess {

/// 256 random bits, in characters that an address can hold.
std::string random_secret();

/// PKCE's method S256.
std::string challenge_for(std::string_view verifier);

struct ShownCertificate {
    std::string fingerprint;  ///< As chess-server logs its own.
    std::string key;          ///< As libcurl pins one.
};
ShownCertificate read_certificate(const std::string& pem);

}  // namespace chess::client::lichess
