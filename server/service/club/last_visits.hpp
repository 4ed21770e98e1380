#pragma once

#include <map>

#include "server/service/ports/ports.hpp"

namespace chess::server {

/// When each member last came or left. The times are stored in small batches, so that a crowd that reconnects costs
/// few commits; a crash or a failed commit loses those of the last few seconds.
class LastVisits {
public:
    explicit LastVisits(const Ports& ports) : ports_(ports), timer_(ports.scheduler.make_timer([this] { store(); })) {}

    /// A guest is ignored.
    void on_seen(const PlayerInfo& player);

    /// A later time than the records may have.
    std::optional<WallTime> unstored(const PlayerId& member) const;

private:
    static constexpr std::chrono::seconds longest_wait{10};
    static constexpr std::size_t most_per_commit = 100;

    void store();

    const Ports& ports_;
    std::unique_ptr<Timer> timer_;
    std::map<PlayerId, WallTime> unstored_;
};

}  // namespace chess::server
