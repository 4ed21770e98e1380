#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/context.hpp"

namespace chess::client {

/// The chat of a tournament or, without one, of the lobby, for the screen that shows it. A connection is in one room at
/// a time, so only one such screen may be open.
class ChatRoom {
public:
    /// Enters the room.
    ChatRoom(Context& context, std::optional<proto::TournamentCode> tournament);
    ChatRoom(const ChatRoom&) = delete;
    ChatRoom& operator=(const ChatRoom&) = delete;

    void draw(Canvas& canvas, Rect area) const;

    /// The latest, oldest first, each with its speaker's name.
    const std::vector<std::string>& lines() const { return lines_; }

    /// Those that have come since the last call.
    std::vector<std::string> take_news();

    /// Without words, it asks for them.
    void say(const std::string& words) const;

    /// Asks for one line after another, until Esc or an empty one.
    void converse() const;

    /// Returns true if the event was a line in this room.
    bool on_event(const proto::Notice& event);
    void on_link(LinkChange change);
    void leave() const;

private:
    void enter();
    void add(const proto::SaidInRoom& said);

    Context& context_;
    std::optional<proto::TournamentCode> tournament_;
    std::vector<std::string> lines_;
    std::size_t untold_ = 0;
    std::string obstacle_;  ///< Why the server would not let the player in.
    LifeSign life_;
};

}  // namespace chess::client
