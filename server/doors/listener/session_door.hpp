#pragma once

#include <memory>
#include <string_view>

#include "server/doors/listener/door.hpp"
#include "server/service/ports/peer.hpp"

namespace chess::server {

class Service;
class Session;

/// A door that carries one session's messages as JSON. A subclass says how they are framed.
class SessionDoor : public Door, protected Peer {
public:
    void on_closed() override;

protected:
    explicit SessionDoor(ByteStream& stream) : stream_(stream) {}

    /// For the end of the subclass's constructor, since the service may turn the session away at once.
    void connect(Service& service, Origin origin);

    /// The line is one message, and ends in a newline.
    virtual void send_message(std::string_view line) = 0;
    void on_message(std::string_view text);

    ByteStream& stream() const { return stream_; }
    Session& session() const { return *session_; }

    void hang_up() override { stream_.hang_up(); }
    void set_listening(bool listening) override { stream_.set_listening(listening); }
    bool is_encrypted() const override { return stream_.is_encrypted(); }

private:
    void reply(const proto::AnyReply& reply, const std::optional<proto::RequestId>& id) final;
    void refuse(const proto::Error& refusal, const std::optional<proto::RequestId>& id) final;
    void tell(const OutgoingEvent& event) final;
    bool is_behind() const final { return stream_.is_behind(); }

    ByteStream& stream_;
    std::shared_ptr<Session> session_;
};

}  // namespace chess::server
