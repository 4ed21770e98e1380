#pragma once

#include <memory>
#include <optional>
#include <span>

#include "server/doors/http/mount.hpp"
#include "server/doors/listener/known_networks.hpp"
#include "server/doors/listener/site_address.hpp"
#include "server/doors/web/page_files.hpp"
#include "server/service/core/connection_limit.hpp"
#include "server/service/core/limits.hpp"
#include "server/service/ports/log.hpp"
#include "server/service/ports/scheduler.hpp"

namespace chess::server {

class Service;

/// What the server is to a browser: the page, and the WebSocket that it plays through. Nothing that the site itself
/// answers depends on a game or a player, so only sessions have permissions.
class WebSite {
public:
    struct Settings {
        std::span<const PageFile> page;
        KnownNetworks networks;
        std::optional<SiteAddress> public_url;
        Limits limits;
        Mount* mount = nullptr;  ///< It has its paths before the page does, whatever the method.
    };

    WebSite(Settings settings, Service& service, Scheduler& scheduler, Log& log);

    std::unique_ptr<Door> make_door(ByteStream& stream, const IpAddress& peer);

private:
    static constexpr int requests_per_connection = 100;

    /// A browser fetches a page over several connections, and keeps them for a while beside its WebSocket.
    static constexpr int connections_per_session = 4;

    void serve(const HttpRequest& request, const Visitor& visitor, const HttpDoor::Respond& respond);
    HttpResponse serve_browser(const HttpRequest& request, const Visitor& visitor);
    HttpResponse open_websocket(const HttpRequest& request, const Visitor& visitor);
    HttpResponse redirect_to_https(const HttpRequest& request, const Visitor& visitor) const;

    Settings settings_;
    Service& service_;
    Scheduler& scheduler_;
    Log& log_;
    ConnectionLimit connections_;  ///< Those that speak HTTP. A WebSocket counts as a session.
    bool has_warned_of_a_proxy_ = false;
};

}  // namespace chess::server
