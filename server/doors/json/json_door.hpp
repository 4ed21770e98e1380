#pragma once

#include "proto/core/line_framer.hpp"
#include "server/doors/listener/session_door.hpp"

namespace chess::server {

/// The protocol as lines of JSON, for one session.
class JsonDoor final : public SessionDoor {
public:
    JsonDoor(ByteStream& stream, Service& service, Origin origin);

    void on_bytes(std::string_view bytes) override;
    void on_end_of_input() override;

private:
    void send_message(std::string_view line) override { stream().send(line); }

    proto::LineFramer framer_{proto::longest_request};
    bool is_past_a_long_line_ = false;  ///< Nothing after one can be framed.
};

}  // namespace chess::server
