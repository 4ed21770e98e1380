#pragma once

#include <map>
#include <memory>
#include <vector>

#include "server/service/hall.hpp"

namespace chess::server {

/// Pairs players who want the same kind of game, first come first served.
class Matchmaker {
public:
    Matchmaker(Hall& hall, Lobby& lobby, Chance& chance, int most_seeks)
        : hall_(hall), lobby_(lobby), chance_(chance), most_seeks_(most_seeks) {}

    /// Answers the call. A pairing ends every seek of both players.
    void seek(const proto::Seek& wish, const Call& call);

    /// Answers the call, with a pairing against that very seek.
    void accept(proto::EntryNumber number, const Call& call);

    /// A game has started, which ends its players' seeks.
    void on_start(const Match& match);

    /// Ends the seeks that were made on this connection.
    void cancel(Session& session);

private:
    struct Seek {
        proto::Seek wish;
        std::shared_ptr<Session> session;
        proto::EntryNumber number = 0;
    };
    using Kind = std::pair<Variant, std::optional<TimeControl>>;
    using Queue = std::multimap<Kind, Seek>;

    void add(Seek seek);
    Seek remove(Queue::iterator place);
    std::vector<Seek> withdraw(const PlayerId& player);
    void pair(const Seek& waiting, const Call& call);

    Hall& hall_;
    Lobby& lobby_;
    Chance& chance_;
    int most_seeks_;
    Queue queue_;
    std::multimap<PlayerId, Queue::iterator> by_player_;
    std::map<proto::EntryNumber, Queue::iterator> by_number_;
};

}  // namespace chess::server
