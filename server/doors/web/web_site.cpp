#include "server/doors/web/web_site.hpp"

#include <utility>

#include "common/base/text.hpp"
#include "server/doors/http/http_door.hpp"
#include "server/doors/web/websocket_door.hpp"
#include "server/doors/web/websocket_handshake.hpp"

namespace chess::server {
namespace {

/// The page is the same for any code, right or wrong, so fetching it tells nothing and takes no seat.
bool shows_the_page(std::string_view path) {
    const std::vector<std::string_view> parts = text::split(path, "/");
    if (path.starts_with("/g/")) return parts.size() == 2;
    if (path.starts_with("/t/")) return parts.size() == 2 || (parts.size() == 3 && parts.back() == "projector");
    return path == "/" || path == "/tournaments" || path == "/club";
}

}  // namespace

WebSite::WebSite(Settings settings, Service& service, Scheduler& scheduler, Log& log)
    : settings_(std::move(settings)),
      service_(service),
      scheduler_(scheduler),
      log_(log),
      connections_(settings_.limits.connections, connections_per_session * settings_.limits.connections_per_address) {}

std::unique_ptr<Door> WebSite::make_door(ByteStream& stream, const IpAddress& peer) {
    const auto handle = [this, &stream, peer](const HttpRequest& request, const HttpDoor::Respond& respond) {
        serve(request, visitor_of(request, peer, stream.is_encrypted(), settings_.networks), respond);
    };
    return std::make_unique<HttpDoor>(stream, scheduler_, connections_.take(settings_.networks.origin_of_socket(peer)),
                                      handle, requests_per_connection);
}

void WebSite::serve(const HttpRequest& request, const Visitor& visitor, const HttpDoor::Respond& respond) {
    if (visitor.is_behind_unnamed_proxy && !std::exchange(has_warned_of_a_proxy_, true)) {
        log_.warn(
            "a request says that it came through a proxy; if that is yours, name it with --proxy, or its visitors "
            "share one address and cannot log in");
    }
    if (settings_.mount != nullptr && settings_.mount->covers(request.path))
        return settings_.mount->serve(request, visitor, respond);
    respond(serve_browser(request, visitor));
}

HttpResponse WebSite::serve_browser(const HttpRequest& request, const Visitor& visitor) {
    if (!request.only_reads())
        return {.status = HttpStatus::method_not_allowed, .body = "Use GET.\n", .fields = {{"Allow", "GET, HEAD"}}};
    if (request.path == "/ws") return open_websocket(request, visitor);
    if (settings_.limits.require_tls && !visitor.is_encrypted) return redirect_to_https(request, visitor);
    return serve_file(settings_.page, shows_the_page(request.path) ? "/index.html" : std::string_view(request.path),
                      request);
}

HttpResponse WebSite::open_websocket(const HttpRequest& request, const Visitor& visitor) {
    const auto& public_url = settings_.public_url;
    if (!is_from_site(request, visitor.host) && !(public_url && request.field("origin") == public_url->str()))
        return {HttpStatus::forbidden, "Only this server's own page may open a WebSocket to it.\n"};
    HttpResponse response = answer_handshake(request);
    if (response.status != HttpStatus::switching_protocols) return response;
    response.upgrade = [this, visitor](ByteStream& stream) {
        return std::make_unique<WebSocketDoor>(stream, service_, scheduler_, visitor);
    };
    return response;
}

HttpResponse WebSite::redirect_to_https(const HttpRequest& request, const Visitor& visitor) const {
    const auto& public_url = settings_.public_url;
    const auto site = public_url && public_url->is_https ? public_url : SiteAddress::parse("https://" + visitor.host);
    if (!site || !request.path.starts_with('/')) return {HttpStatus::bad_request, "This server takes only HTTPS.\n"};
    return {.status = HttpStatus::temporary_redirect,
            .body = "This server takes only HTTPS.\n",
            .fields = {{"Location", site->str() + request.path}}};
}

}  // namespace chess::server
