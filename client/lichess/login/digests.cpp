#include "client/lichess/login/digests.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

namespace chess::client::lichess {
namespace {

using Bits = std::array<unsigned char, SHA256_DIGEST_LENGTH>;

Bits sha256_of(const void* bytes, std::size_t count) {
    Bits digest{};
    if (EVP_Digest(bytes, count, digest.data(), nullptr, EVP_sha256(), nullptr) != 1)
        throw std::runtime_error("OpenSSL has no SHA-256");
    return digest;
}

std::string in_base64(const Bits& bits) {
    std::array<unsigned char, 2 * sizeof(Bits)> digits{};
    const int count = EVP_EncodeBlock(digits.data(), bits.data(), static_cast<int>(bits.size()));
    return {digits.begin(), digits.begin() + count};
}

std::string in_base64_for_addresses(const Bits& bits) {
    std::string digits = in_base64(bits);
    std::ranges::replace(digits, '+', '-');
    std::ranges::replace(digits, '/', '_');
    std::erase(digits, '=');
    return digits;
}

}  // namespace

std::string random_secret() {
    Bits bits{};
    if (RAND_bytes(bits.data(), static_cast<int>(bits.size())) != 1) throw std::runtime_error("there is no randomness");
    return in_base64_for_addresses(bits);
}

std::string challenge_for(std::string_view verifier) {
    return in_base64_for_addresses(sha256_of(verifier.data(), verifier.size()));
}

ShownCertificate read_certificate(const std::string& pem) {
    const std::unique_ptr<BIO, decltype(&BIO_free)> source(BIO_new_mem_buf(pem.c_str(), -1), BIO_free);
    const std::unique_ptr<X509, decltype(&X509_free)> certificate(
        source ? PEM_read_bio_X509(source.get(), nullptr, nullptr, nullptr) : nullptr, X509_free);
    Bits whole{};
    unsigned char* key = nullptr;
    const bool is_read = certificate && X509_digest(certificate.get(), EVP_sha256(), whole.data(), nullptr) == 1;
    const int key_size = is_read ? i2d_X509_PUBKEY(X509_get_X509_PUBKEY(certificate.get()), &key) : 0;
    if (key_size <= 0) throw std::runtime_error("The server's certificate cannot be read.");
    const Bits key_digest = sha256_of(key, static_cast<std::size_t>(key_size));
    OPENSSL_free(key);
    return {.fingerprint = fmt::format("{:02X}", fmt::join(whole, ":")), .key = "sha256//" + in_base64(key_digest)};
}

}  // namespace chess::client::lichess
