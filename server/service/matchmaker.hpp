#pragma once

#include <map>
#include <memory>
#include <vector>

#include "server/service/hall.hpp"

namespace chess::server {

/// Pairs players who want the same kind of game, first come first served.
class Matchmaker {
public:
    Matchmaker(Hall& hall, Chance& chance, int most_seeks) : hall_(hall), chance_(chance), most_seeks_(most_seeks) {}

    /// Answers the call. A pairing ends every seek of both players.
    void seek(const proto::Seek& wish, const Call& call);

    /// Ends the seeks that were made on this connection.
    void cancel(Session& session);

private:
    struct Seek {
        proto::Seek wish;
        std::shared_ptr<Session> session;
    };
    using Kind = std::pair<Variant, std::optional<TimeControl>>;
    using Queue = std::multimap<Kind, Seek>;

    void add(const Seek& seek);
    std::vector<Seek> withdraw(const PlayerId& player);
    void pair(const Seek& waiting, const Call& call);

    Hall& hall_;
    Chance& chance_;
    int most_seeks_;
    Queue queue_;
    std::multimap<PlayerId, Queue::iterator> by_player_;
};

}  // namespace chess::server
