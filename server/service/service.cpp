#include "server/service/service.hpp"

#include <fmt/format.h>

#include "server/service/accounts/api_requests.hpp"

namespace chess::server {

namespace {

template <class Feature, class Request>
concept Handles = requires(Feature& feature, const Request& request, const Call<typename Request::Reply>& call) {
    feature.handle(request, call);
};

template <class Request, class... Features>
void route(const Request& request, AnyCall untyped, Features&... features) {
    static_assert((int{Handles<Features, Request>} + ...) == 1,

                  "One feature must have handle(const Request&, const Call<Request::Reply>&).");
    const Call<typename Request::Reply> call(std::move(untyped));
    if (!is_api_request<Request> && call.session().origin().takes_api_tokens)
        return call.refuse({ErrorCode::not_allowed, "An API token cannot do that. Log in."});
    constexpr bool needs_no_hello = requires { requires Request::needs_no_hello; };
    constexpr bool is_public = requires { requires Request::is_public; };
    if (!needs_no_hello && !call.session().is_identified() && !(is_public && call.session().origin().is_errand))
        return call.refuse({ErrorCode::hello_required, R"(Start with {"type":"hello","protocol":1}.)"});
    constexpr bool for_organisers = requires { requires Request::for_organisers; };
    if (for_organisers && !call.session().is_organiser())
        return call.refuse({ErrorCode::not_an_organiser, "Only an organiser may do that."});
    const auto offer = [&]<class Feature>(Feature& feature) {
        if constexpr (Handles<Feature, Request>) feature.handle(request, call);
    };
    (offer(features), ...);
}

}  // namespace

Service::Service(const Ports& ports, Limits limits, VariantCatalog variants)
    : clock_(ports.scheduler),
      ports_{.store = ports.store,
             .scheduler = clock_,
             .random = ports.random,
             .log = ports.log,
             .hasher = ports.hasher,
             .engines = ports.engines,
             .worker = ports.worker,
             .openings = ports.openings},
      limits_(std::move(limits)),
      variants_(std::move(variants)) {
    announcements_.recover();
    games_.recover();
    tournaments_.recover();
}

std::shared_ptr<Session> Service::connect(Peer& peer, Origin origin) {
    auto session = std::make_shared<Session>(peer, std::move(origin), static_cast<Session::Host&>(*this),
                                             ports_.scheduler, limits_);
    if (const auto refusal = connections_.admit(*session)) session->turn_away(*refusal);
    return session;
}

void Service::serve(const proto::Request& request, AnyCall call) {
    std::visit(
        [&](const auto& specific) {
            route(specific, std::move(call), connections_, hello_, accounts_, api_tokens_, ssh_requests_,
                  game_requests_, lobby_, matchmaker_, challenges_, history_, game_queries_, look_ups_, chat_, rooms_,
                  announcements_, directory_, invitations_, blocks_, reports_, sanctions_, acts_, computer_games_,
                  tournaments_, variants_, analysis_, puzzles_);
        },
        request);
}

void Service::on_refused(const Session& session, ErrorCode code) {
    ++refusals_[code];
    ports_.log.debug(fmt::format("refused {}: {}", session.is_identified() ? session.player().id.str() : "a stranger",
                                 name_of(code)));
}

void Service::on_closed(Session& session) {
    waiting_moves_.on_closed(session);
    matchmaker_.cancel(session);
    lobby_.look_away(session);
    rooms_.leave(session);
    last_visits_.on_seen(session.player());
    tournaments_.on_closed(session);
    analysis_.on_closed(session);
    puzzles_.on_closed(session);
    for (const GameCode& game : broadcaster_.remove_everywhere(session)) games_.on_spectators_changed(game);
    if (connections_.release(session)) hello_.on_closed(session);
}

void Service::on_welcome(Session& session) {
    last_visits_.on_seen(session.player());
    announcements_.greet(session);
}

void Service::offer_engines() {
    computer_moves_.start_searches();  // First, so that a move waits only for a search that has begun.
    evaluations_.start_searches();
}

void Service::on_status(const Match& match) {
    ports_.log.debug(fmt::format("game {} is {}", match.code().str(), name_of(match.status())));
    evictor_.check();
    challenges_.on_status(match);
    tournaments_.on_status(match);
    if (match.status() == Status::active) matchmaker_.on_start(match);
    if (match.status() != Status::finished || !match.terms().rated) return;
    for (const PlayerInfo* player : match.players()) watcher_.refresh_ratings(player->id);
}

}  // namespace chess::server
