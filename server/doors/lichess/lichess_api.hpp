#pragma once

#include <list>
#include <optional>
#include <string>

#include "server/doors/http/mount.hpp"
#include "server/doors/lichess/request_limit.hpp"
#include "server/doors/lichess/route.hpp"
#include "server/doors/listener/site_address.hpp"

namespace chess::server::lichess {

/// Lichess's Board and Bot API. Each HTTP request is a session of its own, which says hello with the request's token:
/// the service decides what a player may do, and this what a token may. docs/lichess-api.md has the routes.
class LichessApi final : public Mount {
public:
    LichessApi(Service& service, Scheduler& scheduler, const Limits& limits, std::optional<SiteAddress> public_url);

    bool covers(std::string_view path) const override;
    void serve(const HttpRequest& request, const Visitor& visitor, const HttpDoor::Respond& respond) override;

private:
    /// What can be refused before a session is opened.
    std::optional<ApiError> objection_to(const Route& route, const Visitor& visitor,
                                         const std::optional<proto::Token>& token);
    void start(const Route& route, ApiCall::Asked asked, const Visitor& visitor, const HttpDoor::Respond& respond);
    std::string site_for(const Visitor& visitor) const;
    Instant now() const { return context_.scheduler.now().instant; }

    ApiContext context_;
    std::optional<SiteAddress> public_url_;
    RequestLimit requests_;
    std::list<ApiCall> calls_;  ///< Bounded as connections are.
};

}  // namespace chess::server::lichess
