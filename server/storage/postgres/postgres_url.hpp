#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace chess::server {

/// A `postgresql://` URL, which may name several hosts. Copies may be used from any thread.
class PostgresUrl {
public:
    /// libpq's settings, by keyword.
    using Settings = std::map<std::string, std::string>;

    /// Throws `std::runtime_error` if libpq is missing or the URL is malformed. The message has no part of the URL.
    explicit PostgresUrl(const std::string& url);

    /// The user, hosts and database, and nothing else: safe to log.
    const std::string& shown() const { return shown_; }

    /// With the host that last took a connection first, so that a dead one is not waited for again and again.
    Settings settings() const;
    void prefer(std::string_view host, std::string_view port) const;

private:
    struct Shared;

    std::shared_ptr<Shared> shared_;
    std::string shown_;
};

}  // namespace chess::server
