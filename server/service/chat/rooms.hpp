#pragma once

#include <functional>
#include <map>
#include <set>

#include "server/service/chat/chat_rules.hpp"
#include "server/service/chat/fanout.hpp"

namespace chess::server {

/// The chat rooms: the lobby's, and one for each tournament. Their latest lines are in memory only.
class Rooms {
public:
    /// The kind of a tournament's games. Nothing if there is no such tournament.
    using FindTournament = std::function<std::optional<GameKind>(const proto::TournamentCode&)>;

    Rooms(ChatRules& rules, Fanout& fanout, FindTournament find_tournament)
        : rules_(rules), fanout_(fanout), find_tournament_(std::move(find_tournament)) {}

    void handle(const proto::EnterRoom& request, const Call<proto::RoomLines>& call);
    void handle(const proto::LeaveRoom& request, const Call<>& call);
    void handle(const proto::SayInRoom& request, const Call<>& call);

    /// Does nothing if it is in no room.
    void leave(Session& session);

private:
    /// Past this many rooms, one that is left empty forgets its lines.
    static constexpr std::size_t most_remembered = 200;

    struct Room {
        std::set<Session*> present;
        std::deque<std::shared_ptr<const OutgoingEvent>> lines;
    };

    /// The lobby's is under no code.
    using RoomsByCode = std::map<std::optional<proto::TournamentCode>, Room>;

    ChatRules& rules_;
    Fanout& fanout_;
    FindTournament find_tournament_;
    RoomsByCode rooms_;
    std::map<Session*, RoomsByCode::iterator> room_of_;
};

}  // namespace chess::server
