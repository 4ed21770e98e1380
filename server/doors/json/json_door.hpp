#pragma once

#include <memory>

#include "proto/core/line_framer.hpp"
#include "server/doors/listener/door.hpp"

namespace chess::server {

class Service;
class Session;

/// The protocol as lines of JSON, for one session.
class JsonDoor final : public Door, private Peer {
public:
    JsonDoor(ByteStream& stream, Service& service, Origin origin);

    void on_bytes(std::string_view bytes) override;
    void on_end_of_input() override;
    void on_closed() override;

private:
    void reply(const proto::AnyReply& reply, const std::optional<proto::RequestId>& id) override;
    void refuse(const proto::Error& refusal, const std::optional<proto::RequestId>& id) override;
    void tell(const OutgoingEvent& event) override;
    void hang_up() override { stream_.hang_up(); }
    void set_listening(bool listening) override { stream_.set_listening(listening); }
    bool is_encrypted() const override { return stream_.is_encrypted(); }
    bool is_behind() const override { return stream_.is_behind(); }

    ByteStream& stream_;
    proto::LineFramer framer_{proto::longest_request};
    bool is_past_a_long_line_ = false;  ///< Nothing after one can be framed.
    std::shared_ptr<Session> session_;  ///< Last, since the service may turn it away while it is being made.
};

}  // namespace chess::server
