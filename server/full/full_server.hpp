#pragma once

#include <optional>

#include "server/app/server.hpp"
#include "server/doors/metrics/metrics_server.hpp"
#include "server/doors/web/web_site.hpp"

namespace chess::server {

/// A `Server` with every door that its options leave open. The one-file client carries none of these.
class FullServer {
public:
    FullServer(const Options& options, std::span<const PageFile> page, Log& log);

    Server& core() { return server_; }

private:
    Server server_;
    std::optional<WebSite> web_site_;
    std::optional<MetricsServer> metrics_;
};

}  // namespace chess::server
