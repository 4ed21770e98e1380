#include "client/lichess/http/curl_request.hpp"

#include <fmt/format.h>

#include "common/base/environment.hpp"

namespace chess::client::lichess {

CurlRequest::CurlRequest(const Libcurl& curl, const Access& access, const HttpRequest& request)
    : curl_(curl), headers_(nullptr, curl.slist_free_all), handle_(curl.easy_init(), curl.easy_cleanup) {
    if (!handle_) throw std::runtime_error("libcurl cannot be started");
    set(CURLOPT_URL, (access.site.url() + request.target).c_str());
    set(CURLOPT_FOLLOWLOCATION, 0L);
    set_trust(access);

    // Streams that shared a connection could not be opened again after it had died unnoticed.
    set(CURLOPT_HTTP_VERSION, static_cast<long>(CURL_HTTP_VERSION_1_1));
    set(CURLOPT_CONNECTTIMEOUT, 10L);
    set(CURLOPT_TCP_KEEPALIVE, 1L);
    set(CURLOPT_NOSIGNAL, 1L);
#if LIBCURL_VERSION_NUM >= 0x075700
    // Otherwise calling a request off waits for its name lookup. An older library may refuse this.
    curl_.easy_setopt(handle(), CURLOPT_QUICK_EXIT, 1L);
#endif
    set(CURLOPT_WRITEFUNCTION, &CurlRequest::on_bytes);
    set(CURLOPT_WRITEDATA, this);

    set(CURLOPT_USERAGENT, "chess-client");
    add_header(fmt::format("Accept: {}", request.accept));
    if (!access.token.str().empty()) add_header("Authorization: Bearer " + access.token.str());
    if (request.method == HttpRequest::Method::post) {
        add_header(fmt::format("Content-Type: {}", request.body_type));
        set(CURLOPT_COPYPOSTFIELDS, request.body.c_str());
    }
    if (request.method == HttpRequest::Method::remove) set(CURLOPT_CUSTOMREQUEST, "DELETE");
    set(CURLOPT_HTTPHEADER, headers_.get());
}

int CurlRequest::status() const {
    long code = 0;
    curl_.easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &code);
    return code >= 200 ? static_cast<int>(code) : 0;
}

std::string CurlRequest::certificate_of(const Libcurl& curl, const Site& site) {
    const CurlRequest handshake(curl, {site}, {.target = "/"});
    handshake.set(CURLOPT_CONNECT_ONLY, 1L);
    handshake.set(CURLOPT_SSL_VERIFYPEER, 0L);
    handshake.set(CURLOPT_SSL_VERIFYHOST, 0L);
    handshake.set(CURLOPT_CERTINFO, 1L);
    if (const auto failure = failure_for(curl, curl.easy_perform(handshake.handle())))
        throw std::runtime_error(fmt::format("Cannot reach {}: {}.", site.name(), failure->cause));
    curl_certinfo* chain = nullptr;
    curl.easy_getinfo(handshake.handle(), CURLINFO_CERTINFO, &chain);
    const curl_slist* fact = chain != nullptr && chain->num_of_certs > 0 ? chain->certinfo[0] : nullptr;
    for (constexpr std::string_view label = "Cert:"; fact != nullptr; fact = fact->next) {
        if (const std::string_view line = fact->data; line.starts_with(label))
            return std::string(line.substr(label.size()));
    }
    throw std::runtime_error(fmt::format("The certificate of {} is not trusted, and cannot be read.", site.name()));
}

void CurlRequest::set_trust(const Access& access) const {
    // A proxy that the environment names would read whatever is not encrypted.
    if (!access.site.is_encrypted() || access.site.address().is_loopback()) set(CURLOPT_PROXY, "");
    if (!access.site.is_encrypted()) return;
    set(CURLOPT_SSLVERSION, static_cast<long>(CURL_SSLVERSION_TLSv1_2));
    const bool is_pinned = !access.pinned_key.empty();
    if (is_pinned) set(CURLOPT_PINNEDPUBLICKEY, access.pinned_key.c_str());
    set(CURLOPT_SSL_VERIFYPEER, is_pinned ? 0L : 1L);
    set(CURLOPT_SSL_VERIFYHOST, is_pinned ? 0L : 2L);
    if (const auto authorities = environment("SSL_CERT_FILE")) set(CURLOPT_CAINFO, authorities->c_str());
}

void CurlRequest::add_header(const std::string& line) {
    curl_slist* const first = curl_.slist_append(headers_.get(), line.c_str());
    if (first == nullptr) throw std::bad_alloc();
    if (!headers_) headers_.reset(first);
}

std::size_t CurlRequest::on_bytes(const char* bytes, std::size_t /*one*/, std::size_t count, void* self) {
    // They are taken after each of libcurl's turns, in which it reads far less than this.
    constexpr std::size_t most_held = std::size_t{16} * 1024 * 1024;
    std::string& held = static_cast<CurlRequest*>(self)->bytes_;
    if (held.size() + count > most_held) return 0;
    held.append(bytes, count);
    return count;
}

std::optional<HttpFailure> failure_for(const Libcurl& curl, CURLcode code) {
    switch (code) {
        case CURLE_OK: return std::nullopt;
        case CURLE_COULDNT_RESOLVE_HOST: return HttpFailure{"no host has that name, or you are not online"};
        case CURLE_COULDNT_CONNECT: return HttpFailure{"nothing answers at that address and port"};
        case CURLE_SSL_CONNECT_ERROR: return HttpFailure{"the TLS handshake failed"};
        case CURLE_PEER_FAILED_VERIFICATION: return HttpFailure{"its certificate is not trusted", true};
        case CURLE_SSL_PINNEDPUBKEYNOTMATCH: return HttpFailure{"its certificate has changed", true};
        default: return HttpFailure{curl.easy_strerror(code)};
    }
}

}  // namespace chess::client::lichess
