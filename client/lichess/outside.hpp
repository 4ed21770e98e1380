#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "common/base/time.hpp"

namespace chess::client::lichess {

struct HttpRequest {
    enum class Method : std::uint8_t { get, post, remove };

    Method method = Method::get;
    std::string target;  ///< The path, and any query.
    std::string body;
    std::string_view body_type = "application/x-www-form-urlencoded";
    std::string_view accept = "application/json";
    std::string_view scope;  ///< That the token needs, for naming it if the request is forbidden.
};

/// Why a response did not come, or not to its end.
struct HttpFailure {
    std::string cause;          ///< A phrase.
    bool is_untrusted = false;  ///< The certificate did not pass, so nothing was sent.
};

struct HttpHandlers {
    /// First called when the head has come, perhaps with no bytes.
    std::function<void(int status, std::string_view bytes)> on_data;

    /// The failure is null if the response is whole.
    std::function<void(const HttpFailure*)> on_end;
};

/// Something under way, which is called off by destroying this. Its own handlers may do that.
class Pending {
public:
    virtual ~Pending() = default;
};
using Handle = std::unique_ptr<Pending>;

/// One site, and the time: all that the adapter knows of the world. Nothing blocks, and no handler is called before
/// the function that was given it has returned. It must outlive its handles.
class Outside {
public:
    virtual ~Outside() = default;

    [[nodiscard]] virtual Handle start(const HttpRequest& request, HttpHandlers handlers) = 0;
    [[nodiscard]] virtual Handle after(Millis delay, std::function<void()> task) = 0;
    virtual Instant now() const = 0;
    virtual std::string site_name() const = 0;
};

}  // namespace chess::client::lichess
