#pragma once

#include "proto/core/line_framer.hpp"
#include "server/doors/listener/session_door.hpp"

namespace chess::server {

/// The sessions of a visitor's client, one after another on the one socket that it has. See proto/core/visit.hpp.
///
/// The origin is the visitor's, and nothing that the client says can change it.
class VisitDoor final : public SessionDoor {
public:
    VisitDoor(ByteStream& stream, Service& service, Origin origin)
        : SessionDoor(stream), service_(service), origin_(std::move(origin)) {}

    void on_bytes(std::string_view bytes) override;
    void on_end_of_input() override;
    void on_closed() override;

private:
    void on_line(std::string_view line);
    void send_message(std::string_view line) override { stream().send(line); }
    void hang_up() override;
    bool is_encrypted() const override { return true; }

    Service& service_;
    Origin origin_;
    proto::LineFramer framer_{proto::longest_request};
    bool has_session_ = false;
    bool is_over_ = false;
};

}  // namespace chess::server
