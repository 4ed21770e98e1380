#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string_view>

#include "proto/codec.hpp"

namespace chess::client {

/// What is to happen when a request has been answered, or cannot be.
template <class Reply>
struct ReplyHandlers {
    std::function<void(const Reply&)> on_ok;
    std::function<void(const proto::Error&)> on_refused;  ///< Without this, the player is told why.
    std::function<void()> on_lost;                        ///< The connection went first.
};

/// A member for whatever may be closed before its request is answered.
class LifeSign {
public:
    /// The handler, made to do nothing once this is gone.
    auto guard(auto handler) const {
        return [alive = std::weak_ptr(alive_), handler = std::move(handler)](const auto&... answer) {
            if (!alive.expired()) handler(answer...);
        };
    }

private:
    std::shared_ptr<bool> alive_ = std::make_shared<bool>();
};

/// The requests that await a reply, each with its handlers.
class PendingRequests {
public:
    static constexpr std::size_t most = 256;

    /// Returns the id to send it under.
    template <class Request>
    std::int64_t add(const ReplyHandlers<typename Request::Reply>& handlers) {
        const auto on_ok = [handlers](const proto::Ok& ok) {
            const auto reply = proto::read_reply<typename Request::Reply>(ok);
            if (!reply) return handlers.on_refused(reply.error());
            if (handlers.on_ok) handlers.on_ok(*reply);
        };
        pending_.emplace(++last_id_, Pending{Request::type, {on_ok, handlers.on_refused, handlers.on_lost}});
        return last_id_;
    }

    /// Each returns false if no request has that id.
    bool accept(std::int64_t id, const proto::Ok& ok);
    bool refuse(std::int64_t id, const proto::Error& refusal);

    /// No reply comes on a connection that is gone.
    void abandon();

    std::size_t size() const { return pending_.size(); }

    template <class... Requests>
    bool has_any_of() const {
        return std::ranges::any_of(pending_,
                                   [](const auto& entry) { return ((entry.second.type == Requests::type) || ...); });
    }

private:
    struct Pending {
        std::string_view type;
        ReplyHandlers<proto::Ok> handlers;
    };

    std::map<std::int64_t, Pending> pending_;
    std::int64_t last_id_ = 0;
};

}  // namespace chess::client
