#include "server/full/full_server.hpp"

#include <functional>

#include "server/storage/sqlite/sqlite_database.hpp"

#ifdef __linux__
#include "server/doors/ssh/ssh_server.hpp"
#endif

namespace chess::server {

FullServer::FullServer(const Options& options, std::span<const PageFile> page, Log& log)
    : FullServer(options, SqliteDatabase(options.data_dir), {.is_sure = [] { return true; }}, page, log) {}

FullServer::FullServer(const Options& options, const Database& database, const Leadership& lead,
                       std::span<const PageFile> page, Log& log)
    : server_(options, database, lead.epoch, log) {
    if (!options.no_web && !options.limits.offline) {
        Mount& api = lichess_api_.emplace(server_.service(), server_.loop(), options.limits, options.public_url);
        WebSite& site = web_site_.emplace(WebSite::Settings{.page = page,
                                                            .networks = options.listener.networks,
                                                            .public_url = options.public_url,
                                                            .limits = options.limits,
                                                            .mount = &api},
                                          server_.service(), server_.loop(), log);
        server_.open_door(WireProtocol::http, std::bind_front(&WebSite::make_door, &site));
        if (!page.empty()) server_.offer_link();
    }
    if (options.metrics.port) {
        StoreHealth& health = health_.emplace(server_.store(), server_.loop());
        const MetricsServer::Subject subject{.stats = [this] { return server_.service().stats(); },
                                             .check_health = std::bind_front(&StoreHealth::check, &health),
                                             .is_leading = lead.is_sure};
        Metrics& metrics =
            metrics_.emplace(server_.listener(), server_.loop(), subject, options.metrics, log).metrics();
        server_.store().time_transactions([&metrics](Instant::duration took) { metrics.add_commit(took); });
    }
}

void FullServer::note_ports(Options& options) const {
    options.listener.port = server_.port();
    if (metrics_) options.metrics.port = metrics_->port();
}

void FullServer::open_ssh_door(const Options& options, const std::optional<std::string>& client_program, Log& log) {
    if (options.no_ssh || options.limits.offline) return;
#ifdef __linux__
    if (!client_program) return log.warn("ssh is closed: there is no chess-client beside chess-server");
    if (const auto obstacle = ClientProcess::obstacle_to_confinement(*client_program))
        return log.warn("ssh is closed, since a visitor's client cannot be confined: " + *obstacle);

    const HostKey key(server_.store().secret("ssh host key", HostKey::generate));
    log.info("ssh host key " + key.fingerprint() + "; for known_hosts: " + key.public_line());
    ssh_server_ = std::make_shared<SshServer>(
        Visit::Settings{.host_key = key, .client_program = *client_program, .limits = options.ssh}, server_.service(),
        server_.listener(), server_.loop(), log);
    server_.open_ssh_door([this, networks = options.listener.networks](io::Descriptor socket, const IpAddress& peer) {
        ssh_server_->admit(std::move(socket), networks.origin_of(peer));
    });
#else
    if (client_program) log.warn("ssh is closed: only Linux can confine a visitor's client");
#endif
}

}  // namespace chess::server
