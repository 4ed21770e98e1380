#pragma once

#include <forward_list>
#include <optional>
#include <string>
#include <utility>

#include "proto/messages.hpp"
#include "server/domain/club/heard_chat.hpp"

namespace chess::server {

/// Where a connection comes from.
struct Origin {
    std::string address;   ///< Equal for connections that count as one address.
    bool trusted = false;  ///< Exempt from the limits on one address, connection or player.
    bool loopback = false;

    /// The fingerprint of a key whose signature the door has verified. It says who the player is, in place of a token.
    std::optional<std::string> ssh_key;

    /// Here `hello` takes an API token and nothing else, and api_requests.hpp lists what is served. Scopes are the
    /// door's to enforce.
    bool takes_api_tokens = false;

    /// The session makes a request or a few, and goes. Its player is not online for that, and it is told no events.
    bool is_errand = false;
};

/// An event on its way to any number of peers. Each kind of door encodes it once, for the first of its own.
class OutgoingEvent {
public:
    using Encoder = std::string (*)(const proto::Event&);

    explicit OutgoingEvent(proto::Event&& event) : event_(std::move(event)), spoken_(SpokenLine::in(event_)) {}

    const proto::Event& event() const { return event_; }

    /// Null unless it is chat.
    const std::shared_ptr<const SpokenLine>& spoken() const { return spoken_; }

    const std::string& encoded_by(Encoder encoder) const {
        for (const auto& [known, bytes] : encodings_) {
            if (known == encoder) return bytes;
        }
        return encodings_.emplace_front(encoder, encoder(event_)).second;
    }

private:
    proto::Event event_;
    std::shared_ptr<const SpokenLine> spoken_;
    mutable std::forward_list<std::pair<Encoder, std::string>> encodings_;
};

/// The far end of one session, which a door provides. No call comes back into the service before it returns, and a peer
/// that lets too much pile up unread is dropped.
class Peer {
public:
    virtual ~Peer() = default;

    virtual void reply(const proto::AnyReply& reply, const std::optional<proto::RequestId>& id) = 0;

    /// Without an id, it may be about the session and not about a request.
    virtual void refuse(const proto::Error& refusal, const std::optional<proto::RequestId>& id) = 0;
    virtual void tell(const OutgoingEvent& event) = 0;

    /// Delivers what was sent, then closes.
    virtual void hang_up() = 0;

    /// While this is off, what the peer sends waits in the network.
    virtual void set_listening(bool listening) = 0;

    /// Known from its first request on.
    virtual bool is_encrypted() const = 0;

    /// Whether much of what was sent has yet to reach it.
    virtual bool is_behind() const = 0;
};

}  // namespace chess::server
