#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "client/controller/effects.hpp"
#include "client/model/model.hpp"

namespace chess::client {

/// Where to go once the server has said all that it has to.
using Destination = std::variant<std::monostate, proto::Seek, proto::Join, proto::Watch, proto::Create>;

/// What the parts of the controller share: the model, the effects so far, and the requests that await a reply.
class Context {
public:
    static constexpr std::size_t most_unanswered = 256;

    struct Sent {
        proto::Request request;
        Instant at;
    };

    explicit Context(Model model) : model_(std::move(model)) {}

    Model& model() { return model_; }
    const Model& model() const { return model_; }
    Instant now() const { return now_; }
    void set_now(Instant now) { now_ = now; }
    void set_destination(Destination destination) { destination_ = std::move(destination); }
    Destination take_destination() { return std::exchange(destination_, {}); }

    /// The key that asked for the game on the board to be studied, while its PGN is on the way.
    std::optional<Action>& study_request() { return study_request_; }

    Effects& effects() { return effects_; }
    Effects take_effects() { return std::exchange(effects_, {}); }

    /// Returns false, and tells the player, if the request cannot go now.
    bool send(proto::Request request, Millis delay = Millis::zero());

    /// The request that this reply answers, once.
    std::optional<Sent> take_request(std::int64_t id);

    /// No reply comes on a connection that is gone.
    void forget_requests() { unanswered_.clear(); }

    bool awaits_reply() const { return !unanswered_.empty(); }
    template <class Request>
    bool awaits_reply_to() const {
        return std::ranges::any_of(
            unanswered_, [](const auto& entry) { return std::holds_alternative<Request>(entry.second.request); });
    }

    void say(std::string text) { model_.message = {.text = std::move(text), .number = model_.message.number + 1}; }
    void warn(std::string text) {
        say(std::move(text));
        model_.message.is_warning = true;
    }
    void ring() { effects_.bell = true; }

private:
    Model model_;
    Effects effects_;
    Destination destination_;
    std::optional<Action> study_request_;
    Instant now_;
    std::map<std::int64_t, Sent> unanswered_;
    std::int64_t last_id_ = 0;
};

}  // namespace chess::client
