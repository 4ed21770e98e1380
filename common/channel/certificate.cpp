#include "common/channel/certificate.hpp"

#include <array>
#include <ctime>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/pem.h>

#include "common/channel/openssl.hpp"

namespace chess {

std::string openssl::fingerprint_of(const X509& certificate) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    require(X509_digest(&certificate, EVP_sha256(), digest.data(), nullptr) == 1, "cannot hash a certificate");
    return fmt::format("{:02X}", fmt::join(digest, ":"));
}

Validity openssl::validity_of(const X509& certificate) {
    const auto read = [](const ASN1_TIME* time) {
        std::tm parts{};
        require(ASN1_TIME_to_tm(time, &parts) == 1, "a certificate's date cannot be read");
        return std::chrono::sys_seconds(std::chrono::seconds(timegm(&parts)));
    };
    return {.from = read(X509_get0_notBefore(&certificate)), .until = read(X509_get0_notAfter(&certificate))};
}

std::string make_certificate(const std::string& name) {
    const openssl::Key key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    const openssl::Certificate owner(X509_new());
    const openssl::Bio pem(BIO_new(BIO_s_mem()));
    X509* const certificate = owner.get();
    openssl::require(key && owner && pem, "cannot make a key");

    X509_NAME* const subject = X509_get_subject_name(certificate);
    openssl::require(
        X509_set_version(certificate, X509_VERSION_3) == 1 &&
            ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
            X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_UTF8,
                                       reinterpret_cast<const unsigned char*>(name.c_str()), -1, -1, 0) == 1 &&
            X509_set_issuer_name(certificate, subject) == 1 &&
            X509_gmtime_adj(X509_getm_notBefore(certificate), 0) != nullptr &&
            ASN1_TIME_set_string(X509_getm_notAfter(certificate), "99991231235959Z") == 1 &&
            X509_set_pubkey(certificate, key.get()) == 1 && X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
            PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1 &&
            PEM_write_bio_X509(pem.get(), certificate) == 1,
        "cannot make a certificate");

    std::string text(BIO_ctrl_pending(pem.get()), '\0');
    BIO_read(pem.get(), text.data(), static_cast<int>(text.size()));
    return text;
}

}  // namespace chess
