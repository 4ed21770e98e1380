#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/lichess/http/libcurl.hpp"
#include "client/lichess/outside.hpp"
#include "client/lichess/site.hpp"

namespace chess::client::lichess {

/// One request as libcurl takes it, and the bytes that it has brought. All that keeps a token to its own site is here.
/// Failures throw `std::runtime_error`.
class CurlRequest {
public:
    CurlRequest(const Libcurl& curl, const Access& access, const HttpRequest& request);
    CurlRequest(const CurlRequest&) = delete;
    CurlRequest& operator=(const CurlRequest&) = delete;
    ~CurlRequest() = default;

    CURL* handle() const { return handle_.get(); }

    /// 0 until it has come.
    int status() const;
    std::string take_bytes() { return std::exchange(bytes_, {}); }

    /// Shakes hands without any check, sends nothing, and returns the certificate in PEM. It blocks.
    static std::string certificate_of(const Libcurl& curl, const Site& site);

private:
    template <class Value>
    void set(CURLoption option, Value value) const {
        if (const CURLcode code = curl_.easy_setopt(handle(), option, value); code != CURLE_OK)
            throw std::runtime_error(std::string("libcurl cannot be set up: ") + curl_.easy_strerror(code));
    }

    void set_trust(const Access& access) const;
    void add_header(const std::string& line);
    static std::size_t on_bytes(const char* bytes, std::size_t one, std::size_t count, void* self);

    const Libcurl& curl_;
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers_;
    std::unique_ptr<CURL, void (*)(CURL*)> handle_;
    std::string bytes_;
};

/// Nothing for success.
std::optional<HttpFailure> failure_for(const Libcurl& curl, CURLcode code);

}  // namespace chess::client::lichess
