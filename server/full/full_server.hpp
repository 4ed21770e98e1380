#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/app/server.hpp"
#include "server/doors/metrics/metrics_server.hpp"
#include "server/doors/web/web_site.hpp"

namespace chess::server {

class SshServer;

/// A `Server` with every door that its options leave open. The one-file client carries none of these.
class FullServer {
public:
    FullServer(const Options& options, std::span<const PageFile> page, Log& log);

    Server& core() { return server_; }

    /// Unless the options close it, opens it or logs why not. The program is the chess-client that visitors get.
    void open_ssh_door(const Options& options, const std::optional<std::string>& client_program, Log& log);

private:
    Server server_;
    std::optional<WebSite> web_site_;
    std::optional<MetricsServer> metrics_;
    std::shared_ptr<SshServer> ssh_server_;  ///< Only Linux has the class.
};

}  // namespace chess::server
