#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <string>

#include "server/doors/listener/first_bytes.hpp"
#include "server/doors/listener/handover_door.hpp"
#include "server/service/core/connection_limit.hpp"
#include "server/service/ports/scheduler.hpp"

namespace chess::server {

/// The doors that share a port.
struct OpenDoors {
    std::map<WireProtocol, DoorFactory> by_protocol;
    std::function<void(io::Descriptor, const IpAddress&)> ssh;  ///< libssh reads the socket itself.
    std::chrono::seconds silence_limit;
    std::function<void(const IpAddress&)> on_unwanted_header;  ///< A peer that is no named proxy has spoken as one.
};

/// Gives a new connection to the door that its first bytes ask for, and counts it against the limits until then. A peer
/// that stays silent is told in a line of JSON why it is dropped.
class DoorChooser final : public HandoverDoor {
public:
    /// Even without a slot, the peer has a moment to speak, so that its own door can refuse it in its own way.
    DoorChooser(ByteStream& stream, const IpAddress& peer, Result<ConnectionLimit::Slot, Refusal> slot,
                const OpenDoors& doors, Scheduler& scheduler);

    bool wants_socket(std::string_view start) const override;
    void on_socket(io::Descriptor socket) override;

private:
    static constexpr std::chrono::seconds time_without_a_slot{1};

    /// All that only the wait needs. A connection that is through holds none of it.
    struct Wait {
        ByteStream& stream;
        IpAddress peer;
        Result<ConnectionLimit::Slot, Refusal> slot;
        const OpenDoors& doors;
        std::unique_ptr<Timer> timer;
        std::string start;
    };

    void read(std::string_view bytes) override;
    void finish() override;
    void stop() override { wait_.reset(); }
    void choose(WireProtocol protocol);
    void refuse_header();
    void on_silence();

    std::unique_ptr<Wait> wait_;
    bool has_given_up_ = false;
};

}  // namespace chess::server
