#include "common/channel/tls.hpp"

#include <openssl/pem.h>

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

PeerCertificate TlsChannel::peer_certificate() const {
    const X509* certificate = SSL_get0_peer_certificate(ssl_.get());
    require(certificate != nullptr, "the server showed no certificate");
    return {.fingerprint = openssl::fingerprint_of(*certificate),
            .trusted = SSL_get_verify_result(ssl_.get()) == X509_V_OK};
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

    const openssl::Key secret(PEM_read_bio_PrivateKey(reading(key).get(), nullptr, no_password, nullptr));
    require(secret != nullptr, "there is no key in PEM, or it has a password");
    require(SSL_CTX_use_PrivateKey(context, secret.get()) == 1 && SSL_CTX_check_private_key(context) == 1,
            "the key does not belong to the certificate");
    return tls;
}

TlsContext TlsContext::for_client(bool with_system_authorities) {
    const TlsContext tls;
    if (with_system_authorities) SSL_CTX_set_default_verify_paths(tls.context_.get());
    ERR_clear_error();  // A system may have none.
    return tls;
}

std::string TlsContext::fingerprint() const {
    return openssl::fingerprint_of(*SSL_CTX_get0_certificate(context_.get()));
}

std::unique_ptr<TlsChannel> TlsContext::accept(std::shared_ptr<Channel> lower) const {
    std::unique_ptr<TlsChannel> channel(new TlsChannel(*context_, std::move(lower)));
    SSL_set_accept_state(channel->ssl_.get());
    return channel;
}

std::unique_ptr<TlsChannel> TlsContext::connect(int socket, const std::string& host) const {
    std::unique_ptr<TlsChannel> channel(new TlsChannel(*context_, std::make_shared<PlainChannel>(socket)));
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
