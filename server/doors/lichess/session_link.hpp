#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "server/service/ports/peer.hpp"
#include "server/service/ports/scheduler.hpp"

namespace chess::server {

class Service;
class Session;

namespace lichess {

/// One session, from a door that makes requests of its own and reads the replies.
///
/// What the service says is passed on at once, and so in order. Whatever goes to it waits for the next turn of the
/// loop, so any of these functions may be called from a handler.
class SessionLink final : private Peer {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        virtual void on_event(const proto::Event& event) = 0;

        /// The session is over, and what was asked will not be answered.
        virtual void on_turned_away(const Refusal& why) = 0;
        virtual bool is_behind() const = 0;
    };

    struct Handlers {
        std::function<void(const proto::AnyReply&)> on_reply;
        std::function<void(const Refusal&)> on_refusal;
    };

    SessionLink(Service& service, Scheduler& scheduler, Listener& listener)
        : service_(service), scheduler_(scheduler), listener_(listener) {}

    /// The session can show what that `hello` says, whether or not it is then said.
    void open(Origin origin, bool is_encrypted, const proto::Hello& abilities);
    void ask(proto::Request request, Handlers handlers);

    /// What has been asked is still sent, but nothing more is heard. The link must live until `then` is called.
    void close(std::function<void()> then);

private:
    void reply(const proto::AnyReply& reply, const std::optional<proto::RequestId>& id) override;
    void refuse(const Refusal& refusal, const std::optional<proto::RequestId>& id) override;
    void tell(const OutgoingEvent& event) override;
    void hang_up() override {}
    void set_listening(bool /*listening*/) override {}
    bool is_encrypted() const override { return is_encrypted_; }
    bool is_behind() const override { return listener_.is_behind(); }

    Handlers take_handlers();

    Service& service_;
    Scheduler& scheduler_;
    Listener& listener_;
    std::shared_ptr<Session> session_;
    std::deque<Handlers> unanswered_;  ///< A session answers in order.
    bool is_encrypted_ = false;
    bool is_closed_ = false;
};

}  // namespace lichess
}  // namespace chess::server
