#include "server/doors/lichess/lichess_api.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::server::lichess {
namespace {

std::optional<proto::Token> bearer_of(const HttpRequest& request) {
    const auto words = text::split(request.field("authorization").value_or(""));
    if (words.size() != 2 || text::lowercase(words.front()) != "bearer") return std::nullopt;
    return proto::Token(std::string(words.back()));
}

}  // namespace

LichessApi::LichessApi(Service& service, Scheduler& scheduler, const Limits& limits,
                       std::optional<SiteAddress> public_url)
    : context_{.service = service, .scheduler = scheduler, .limits = limits},
      public_url_(std::move(public_url)),
      requests_(limits.requests_per_second) {}

bool LichessApi::covers(std::string_view path) const {
    return path == "/api" || path.starts_with("/api/") || path.starts_with("/game/export/");
}

void LichessApi::serve(const HttpRequest& request, const Visitor& visitor, const HttpDoor::Respond& respond) {
    Parameters parameters(request);
    const auto route = std::ranges::find_if(routes(), [&](const Route& row) { return row.match(request, parameters); });
    if (route == routes().end()) return respond(not_covered(request).response());
    const auto token = route->access.audience == Audience::unchecked ? std::nullopt : bearer_of(request);
    if (const auto objection = objection_to(*route, visitor, token)) return respond(objection->response());
    start(*route, {.request = request, .parameters = std::move(parameters), .token = token, .site = site_for(visitor)},
          visitor, respond);
}

std::optional<ApiError> LichessApi::objection_to(const Route& route, const Visitor& visitor,
                                                 const std::optional<proto::Token>& token) {
    const Limits& limits = context_.limits;
    const Audience audience = route.access.audience;
    if (limits.require_tls && !visitor.is_encrypted) return ApiError::of({ErrorCode::tls_required});
    if (!token && audience == Audience::guests && limits.refuse_guests)
        return ApiError{HttpStatus::unauthorized, "This server takes no guests. Send \"Authorization: Bearer TOKEN\"."};
    if (!token && audience != Audience::guests && audience != Audience::unchecked)
        return ApiError{HttpStatus::unauthorized, "This needs a token. Send \"Authorization: Bearer TOKEN\"."};
    if (visitor.origin.trusted || requests_.admit(visitor.origin.address, token, now())) return std::nullopt;
    return ApiError{HttpStatus::too_many_requests,
                    fmt::format("Slow down: the limit is {} requests a second.", limits.requests_per_second)};
}

void LichessApi::start(const Route& route, ApiCall::Asked asked, const Visitor& visitor,
                       const HttpDoor::Respond& respond) {
    const bool has_token = asked.token.has_value();
    Origin origin = visitor.origin;
    origin.takes_api_tokens = true;
    origin.is_errand = route.stays == nullptr || !route.stays(asked.parameters);

    const auto place = calls_.emplace(calls_.end(), context_, std::move(asked), respond);
    ApiCall& call = *place;
    call.open_session(std::move(origin), visitor.is_encrypted, [this, place] { calls_.erase(place); });
    const auto serve_call = [&call, &route](const proto::Scopes& scopes) {
        if (const auto objection = route.access.objection_to(call.player(), scopes)) return call.refuse(*objection);
        if (call.check_parameters()) route.handler(call);
    };
    if (!has_token) return serve_call({});
    call.say_hello(
        [this, &call, serve_call](const proto::Scopes& scopes) {
            requests_.on_real_token(call.token(), now());
            serve_call(scopes);
        },
        [this, &call, address = visitor.origin.address](const Refusal& refusal) {
            if (refusal.code == ErrorCode::bad_token) requests_.on_unknown_token(address, now());
            call.refuse(ApiError::of(refusal));
        });
}

std::string LichessApi::site_for(const Visitor& visitor) const {
    const auto site =
        public_url_ ? public_url_ : SiteAddress::parse((visitor.is_encrypted ? "https://" : "http://") + visitor.host);
    return site ? site->str() : "";
}

}  // namespace chess::server::lichess
