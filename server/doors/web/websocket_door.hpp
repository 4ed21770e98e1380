#pragma once

#include <chrono>
#include <memory>

#include "server/doors/http/visitor.hpp"
#include "server/doors/listener/session_door.hpp"
#include "server/doors/web/websocket_framer.hpp"
#include "server/service/ports/scheduler.hpp"

namespace chess::server {

/// The protocol over a WebSocket whose handshake is done, one message to a text frame.
class WebSocketDoor final : public SessionDoor {
public:
    /// For the rest of a message that has begun.
    static constexpr std::chrono::seconds time_limit{10};

    WebSocketDoor(ByteStream& stream, Service& service, Scheduler& scheduler, const Visitor& visitor);

    void on_bytes(std::string_view bytes) override;
    void on_end_of_input() override { end(CloseCode::normal); }

private:
    void send_message(std::string_view line) override;
    void hang_up() override;
    void set_listening(bool listening) override;
    bool is_encrypted() const override { return is_encrypted_; }

    /// Reads no more, and closes so once the requests before it have their replies.
    void end(CloseCode code);
    void restart_timer();

    Scheduler& scheduler_;
    WebSocketFramer framer_;
    std::unique_ptr<Timer> timer_;  ///< Made for the first message that comes in parts.
    std::optional<CloseCode> close_code_;
    bool is_encrypted_;
    bool is_listening_ = true;
};

}  // namespace chess::server
