#include "common/channel/tls.hpp"

#include <algorithm>
#include <vector>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "common/channel/channel_bio.hpp"
#include "common/channel/openssl.hpp"

namespace chess {
namespace {

using openssl::require;

openssl::Bio reading(const std::string& text) {
    return openssl::Bio(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())));
}

/// Without this, OpenSSL would stop and ask on the terminal for an encrypted key's password.
int no_password(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*data*/) {
    return -1;
}

openssl::Certificate next_certificate(const openssl::Bio& pem) {
    return openssl::Certificate(PEM_read_bio_X509(pem.get(), nullptr, no_password, nullptr));
}

void use_key(SSL_CTX* context, const std::string& pem) {
    const openssl::Key secret(PEM_read_bio_PrivateKey(reading(pem).get(), nullptr, no_password, nullptr));
    require(secret != nullptr, "there is no key in PEM, or it has a password");
    require(SSL_CTX_use_PrivateKey(context, secret.get()) == 1 && SSL_CTX_check_private_key(context) == 1,
            "the key does not belong to the certificate");
}

std::vector<X509*> chain_of(SSL_CTX* context) {
    STACK_OF(X509)* stack = nullptr;
    SSL_CTX_get0_chain_certs(context, static_cast<void*>(&stack));
    std::vector<X509*> chain;
    while (std::ssize(chain) < sk_X509_num(stack))
        chain.push_back(sk_X509_value(stack, static_cast<int>(chain.size())));
    return chain;
}

/// Of the server's own certificate, which may be its own issuer. Null if the chain has none.
const X509* issuer_in(SSL_CTX* context) {
    X509* const own = SSL_CTX_get0_certificate(context);
    if (X509_self_signed(own, 0) == 1) return own;
    const std::vector<X509*> chain = chain_of(context);
    const auto found =
        std::ranges::find_if(chain, [own](X509* one) { return X509_check_issued(one, own) == X509_V_OK; });
    return found == chain.end() ? nullptr : *found;
}

/// Lets the check go on past a wrong date, so that the date is the result only if nothing else is wrong.
int look_past_dates(int is_fine, X509_STORE_CTX* check) {
    const int error = X509_STORE_CTX_get_error(check);
    return is_fine == 1 || error == X509_V_ERR_CERT_HAS_EXPIRED || error == X509_V_ERR_CERT_NOT_YET_VALID ? 1 : 0;
}

Distrust distrust_in(const SSL& ssl) {
    switch (SSL_get_verify_result(&ssl)) {
        case X509_V_OK: return Distrust::none;
        case X509_V_ERR_DEPTH_ZERO_SELF_SIGNED_CERT: return Distrust::self_signed;
        case X509_V_ERR_SELF_SIGNED_CERT_IN_CHAIN: return Distrust::unknown_authority;
        case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT:
        case X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY:
        case X509_V_ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE: return Distrust::incomplete_chain;
        case X509_V_ERR_HOSTNAME_MISMATCH:
        case X509_V_ERR_IP_ADDRESS_MISMATCH: return Distrust::wrong_name;
        case X509_V_ERR_CERT_HAS_EXPIRED: return Distrust::expired;
        case X509_V_ERR_CERT_NOT_YET_VALID: return Distrust::not_yet_valid;
        default: return Distrust::invalid;
    }
}

}  // namespace

TlsChannel::TlsChannel(ssl_ctx_st& context, std::shared_ptr<Channel> lower)
    : lower_(std::move(lower)), ssl_(SSL_new(&context), SSL_free) {
    require(ssl_ != nullptr, "cannot start TLS");
    BIO* const both_ways = openssl::bio_on(*lower_).release();
    SSL_set_bio(ssl_.get(), both_ways, both_ways);
}

Channel::Transfer TlsChannel::read(std::span<char> buffer) {
    std::size_t count = 0;
    return {.status = status_after(SSL_read_ex(ssl_.get(), buffer.data(), buffer.size(), &count)), .count = count};
}

Channel::Transfer TlsChannel::write(std::string_view bytes) {
    std::size_t count = 0;
    return {.status = status_after(SSL_write_ex(ssl_.get(), bytes.data(), bytes.size(), &count)), .count = count};
}

bool TlsChannel::is_established() const {
    return SSL_is_init_finished(ssl_.get()) == 1;
}

void TlsChannel::finish() {
    SSL_shutdown(ssl_.get());
    ERR_clear_error();
    lower_->finish();
}

Channel::Status TlsChannel::shake_hands() {
    return status_after(SSL_do_handshake(ssl_.get()));
}

bool TlsChannel::has_written() const {
    return BIO_number_written(SSL_get_wbio(ssl_.get())) > 0;
}

PeerCertificate TlsChannel::peer_certificate() const {
    const X509* certificate = SSL_get0_peer_certificate(ssl_.get());
    require(certificate != nullptr, "the server showed no certificate");
    return {.fingerprint = openssl::fingerprint_of(*certificate), .distrust = distrust_in(*ssl_)};
}

Channel::Status TlsChannel::status_after(int result) const {
    const int error = SSL_get_error(ssl_.get(), result);
    // What is left in the thread's queue would be blamed on the next connection. Looking is quicker than clearing.
    if (ERR_peek_error() != 0) ERR_clear_error();
    switch (error) {
        case SSL_ERROR_NONE: return Status::done;
        case SSL_ERROR_WANT_READ: return Status::wants_input;
        case SSL_ERROR_WANT_WRITE: return Status::wants_output;
        case SSL_ERROR_ZERO_RETURN: return Status::ended;
        default: return Status::failed;
    }
}

TlsContext::TlsContext() : context_(SSL_CTX_new(TLS_method()), SSL_CTX_free) {
    SSL_CTX* const context = context_.get();
    require(context != nullptr && SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION) == 1 &&
                SSL_CTX_set_num_tickets(context, 0) == 1,
            "cannot start TLS");
    // Messages are whole lines, so a peer that leaves without a goodbye cuts nothing short unnoticed.
    SSL_CTX_set_options(context, SSL_OP_IGNORE_UNEXPECTED_EOF | SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
    SSL_CTX_set_mode(context,
                     SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
}

TlsContext TlsContext::for_server(const std::string& certificates, const std::string& key) {
    const TlsContext tls;
    SSL_CTX* const context = tls.context_.get();
    const openssl::Bio chain = reading(certificates);
    const openssl::Certificate own = next_certificate(chain);
    require(own && SSL_CTX_use_certificate(context, own.get()) == 1, "there is no usable certificate in PEM");
    while (const openssl::Certificate next = next_certificate(chain)) {
        require(SSL_CTX_add1_chain_cert(context, next.get()) == 1, "a certificate of the chain cannot be used");
    }
    ERR_clear_error();  // The end of the text counts as one.
    use_key(context, key);
    return tls;
}

TlsContext TlsContext::for_server_from_file(const std::string& chain_file, const std::string& key) {
    const TlsContext tls;
    SSL_CTX* const context = tls.context_.get();
    SSL_CTX_set_default_passwd_cb(context, no_password);
    require(SSL_CTX_use_certificate_chain_file(context, chain_file.c_str()) == 1,
            "the chain in " + chain_file + " is cut off or damaged");
    use_key(context, key);
    return tls;
}

TlsContext TlsContext::for_client(bool with_system_authorities) {
    const TlsContext tls;
    SSL_CTX_set_verify(tls.context_.get(), SSL_VERIFY_NONE, look_past_dates);
    if (with_system_authorities) SSL_CTX_set_default_verify_paths(tls.context_.get());
    ERR_clear_error();  // A system may have none.
    return tls;
}

std::string TlsContext::fingerprint() const {
    return openssl::fingerprint_of(*SSL_CTX_get0_certificate(context_.get()));
}

Validity TlsContext::validity() const {
    const Validity own = openssl::validity_of(*SSL_CTX_get0_certificate(context_.get()));
    const X509* const issuer = issuer_in(context_.get());
    if (issuer == nullptr) return own;
    const Validity issuers = openssl::validity_of(*issuer);
    return {.from = std::max(own.from, issuers.from), .until = std::min(own.until, issuers.until)};
}

bool TlsContext::has_issuer() const {
    return issuer_in(context_.get()) != nullptr;
}

bool TlsContext::has_chain() const {
    return !chain_of(context_.get()).empty();
}

std::unique_ptr<TlsChannel> TlsContext::accept(std::shared_ptr<Channel> lower) const {
    std::unique_ptr<TlsChannel> channel(new TlsChannel(*context_, std::move(lower)));
    SSL_set_accept_state(channel->ssl_.get());
    return channel;
}

std::unique_ptr<TlsChannel> TlsContext::connect(int socket, const std::string& host) const {
    return connect(std::make_shared<PlainChannel>(socket), host);
}

std::unique_ptr<TlsChannel> TlsContext::connect(std::shared_ptr<Channel> lower, const std::string& host) const {
    std::unique_ptr<TlsChannel> channel(new TlsChannel(*context_, std::move(lower)));
    SSL* const ssl = channel->ssl_.get();
    SSL_set_connect_state(ssl);
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) != 1) {
        std::string name = host;
        require(X509_VERIFY_PARAM_set1_host(SSL_get0_param(ssl), name.data(), name.size()) == 1 &&
                    SSL_ctrl(ssl, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, name.data()) == 1,
                "cannot use that host name with TLS");
    }
    ERR_clear_error();
    return channel;
}

}  // namespace chess
