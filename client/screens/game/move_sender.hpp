#pragma once

#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// Turns what the player points at or types into move requests or, out of turn, premoves.
class MoveSender {
public:
    MoveSender(Context& context, OpenGame& open) : context_(context), open_(open) {}
    MoveSender(const MoveSender&) = delete;
    MoveSender& operator=(const MoveSender&) = delete;

    /// Makes the move, or says why it cannot be made.
    void attempt(const MoveRequest& request);

    void type(const std::string& typed);

    /// Sends the premove if the turn has come. One that is not legal is dropped, which only text mode mentions.
    void play_premove();

    /// Sends the open's pending move, if there is one and a connection for it.
    void send_pending(Millis delay = {});

    /// Whether the server has put the pending move off, so that it is being sent again and again.
    bool is_retrying() const { return is_retrying_ && open_.pending(); }

    /// Tells the player if they are not.
    bool check_is_playing();

private:
    void send(Move move);

    /// Returns false if it could not go.
    bool request(const std::string& move, proto::Revision rev, Millis delay = {});
    void on_refused(proto::Revision rev, bool is_latest, const proto::Error& refusal);

    Context& context_;
    OpenGame& open_;
    int attempts_ = 0;
    bool is_retrying_ = false;
    LifeSign life_;
};

}  // namespace chess::client
