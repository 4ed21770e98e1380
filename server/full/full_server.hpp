#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/app/server.hpp"
#include "server/doors/lichess/lichess_api.hpp"
#include "server/doors/metrics/metrics_server.hpp"
#include "server/doors/web/web_site.hpp"
#include "server/service/core/store_health.hpp"

namespace chess::server {

class SshServer;

/// A `Server` with every door that its options leave open. The one-file client carries none of these.
class FullServer {
public:
    /// What it knows of the lead that the caller holds.
    struct Leadership {
        std::int64_t epoch = 0;
        std::function<bool()> is_sure;
    };

    /// On SQLite, in the data folder.
    FullServer(const Options& options, std::span<const PageFile> page, Log& log);
    FullServer(const Options& options, const Database& database, const Leadership& lead, std::span<const PageFile> page,
               Log& log);

    Server& core() { return server_; }

    /// Puts in any port that was left to the system.
    void note_ports(Options& options) const;

    /// Unless the options close it, opens it or logs why not. The program is the chess-client that visitors get.
    void open_ssh_door(const Options& options, const std::optional<std::string>& client_program, Log& log);

private:
    Server server_;
    std::optional<lichess::LichessApi> lichess_api_;
    std::optional<WebSite> web_site_;
    std::optional<StoreHealth> health_;
    std::optional<MetricsServer> metrics_;
    std::shared_ptr<SshServer> ssh_server_;  ///< Only Linux has the class.
};

}  // namespace chess::server
