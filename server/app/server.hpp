#pragma once

#include "proto/core/address.hpp"
#include "server/app/argon2_hasher.hpp"
#include "server/app/options.hpp"
#include "server/app/system_random.hpp"
#include "server/app/uci_engines.hpp"
#include "server/doors/listener/door_chooser.hpp"
#include "server/doors/listener/reach.hpp"
#include "server/service/service.hpp"
#include "server/storage/sql/database.hpp"

namespace chess::server {

/// The service with its real adapters. Once constructed it has its games back and listens; it serves while its loop
/// runs.
class Server {
public:
    /// On SQLite, in the data folder.
    Server(const Options& options, Log& log);

    /// The epoch is that of the lead which the caller holds. It steps down if the store finds another.
    Server(const Options& options, const Database& database, std::int64_t epoch, Log& log);

    /// It starts with only the door for JSON lines.
    void open_door(WireProtocol protocol, DoorFactory make_door) {
        doors_.by_protocol[protocol] = std::move(make_door);
    }

    /// Invitations and the log then say how to come that way.
    void open_ssh_door(std::function<void(io::Descriptor, const IpAddress&)> admit) { doors_.ssh = std::move(admit); }

    /// Has invitations and the log give a link to the page.
    void offer_link() { has_page_ = true; }

    /// Says where it listens, and serves until SIGINT or SIGTERM, or until its loop is stopped.
    void run();

    /// After `run`: gives up its ports, and serves on until the commits under way are answered, or for that long.
    void wind_down(Millis limit);

    /// For the loop's thread. Another server may have the lead, so `run` returns.
    void step_down();
    bool has_stepped_down() const { return has_stepped_down_; }

    EventLoop& loop() { return loop_; }
    SqlStore& store() { return *store_; }
    Service& service() { return service_; }
    Listener& listener() { return listener_; }
    std::uint16_t port() const { return endpoint_.port; }

private:
    std::unique_ptr<Door> admit(ByteStream& stream, const IpAddress& peer);
    void on_unwanted_header(const IpAddress& peer);
    proto::Invite invite();

    Log& log_;
    Options options_;
    std::shared_ptr<const OpeningBook> openings_;
    EventLoop loop_;
    SystemRandom random_;
    Argon2Hasher hasher_{loop_};
    WorkerThread worker_{loop_};
    UciEngines engines_;
    std::string database_name_;
    std::unique_ptr<SqlStore> store_;
    ServerCertificate certificate_;
    Service service_;
    OpenDoors doors_;
    Listener listener_;
    Listener::Endpoint endpoint_;
    ServerReach reach_;
    Instant next_header_warning_;  ///< Anyone can cause one, so there is one a minute at most.
    bool has_page_ = false;
    bool has_stepped_down_ = false;
};

/// Raises the limit on open files. Makes a peer or a log that has gone, or a file at its size limit, a failed write
/// and not the end.
void prepare_process();

}  // namespace chess::server
