#include "server/full/full_server.hpp"

#include <functional>

namespace chess::server {

FullServer::FullServer(const Options& options, std::span<const PageFile> page, Log& log) : server_(options, log) {
    if (!options.no_web && !options.limits.offline) {
        WebSite& site = web_site_.emplace(WebSite::Settings{.page = page,
                                                            .networks = options.listener.networks,
                                                            .public_url = options.public_url,
                                                            .limits = options.limits},
                                          server_.service(), server_.loop(), log);
        server_.open_door(WireProtocol::http, std::bind_front(&WebSite::make_door, &site));
        if (!page.empty()) server_.offer_link();
    }
    if (options.metrics.port) {
        Metrics& metrics =
            metrics_
                .emplace(server_.listener(), server_.loop(), server_.service(), server_.store(), options.metrics, log)
                .metrics();
        server_.store().time_transactions([&metrics](Instant::duration took) { metrics.add_commit(took); });
    }
}

}  // namespace chess::server
