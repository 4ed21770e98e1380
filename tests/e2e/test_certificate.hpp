#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

namespace chess::test {

/// A key and a certificate that may sign others. Its days count from now.
class TestCertificate {
public:
    /// Without an issuer, it signs itself.
    explicit TestCertificate(const std::string& name, const TestCertificate* issuer = nullptr, int first_day = -80,
                             int last_day = 80) {
        const TestCertificate& signer = issuer != nullptr ? *issuer : *this;
        X509* const own = certificate_.get();
        X509_set_version(own, X509_VERSION_3);
        X509_NAME_add_entry_by_txt(X509_get_subject_name(own), "CN", MBSTRING_UTF8,
                                   reinterpret_cast<const unsigned char*>(name.c_str()), -1, -1, 0);
        X509_set_issuer_name(own, X509_get_subject_name(signer.certificate_.get()));
        X509_time_adj_ex(X509_getm_notBefore(own), first_day, 0, nullptr);
        X509_time_adj_ex(X509_getm_notAfter(own), last_day, 0, nullptr);
        X509_set_pubkey(own, key_.get());
        X509_EXTENSION* const may_sign = X509V3_EXT_conf_nid(nullptr, nullptr, NID_basic_constraints, "CA:TRUE");
        X509_add_ext(own, may_sign, -1);
        X509_EXTENSION_free(may_sign);
        if (X509_sign(own, signer.key_.get(), EVP_sha256()) <= 0) throw std::runtime_error("cannot sign a certificate");
    }

    std::string pem() const {
        return written([this](BIO* to) { PEM_write_bio_X509(to, certificate_.get()); });
    }
    std::string key_pem() const {
        return written(
            [this](BIO* to) { PEM_write_bio_PrivateKey(to, key_.get(), nullptr, nullptr, 0, nullptr, nullptr); });
    }

private:
    static std::string written(const auto& write) {
        const std::unique_ptr<BIO, decltype(&BIO_free)> memory(BIO_new(BIO_s_mem()), BIO_free);
        write(memory.get());
        std::string text(BIO_ctrl_pending(memory.get()), '\0');
        BIO_read(memory.get(), text.data(), static_cast<int>(text.size()));
        return text;
    }

    std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key_{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"),
                                                             EVP_PKEY_free};
    std::unique_ptr<X509, decltype(&X509_free)> certificate_{X509_new(), X509_free};
};

}  // namespace chess::test
