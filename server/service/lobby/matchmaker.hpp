#pragma once

#include "server/service/games/game_access.hpp"

namespace chess::server {

/// Pairs players who want the same kind of game: at once if it is casual, and by closeness of rating if it is rated.
/// A bot's seek is only listed, for whoever chooses it. Two of whom one has blocked the other are never paired.
class Matchmaker {
public:
    Matchmaker(const Ports& ports, const ActivePlayers& players, ActiveGames& games, const GameAccess& access,
               Lobby& lobby, int most_seeks);

    /// A pairing ends the seeks of both players, as any start does.
    void handle(const proto::Seek& wish, const Call<proto::SeekReply>& call);

    void handle(const proto::AcceptSeek& request, const Call<>& call);
    void handle(const proto::CancelSeek& request, const Call<>& call);

    /// A game has started, which ends its players' seeks. A correspondence game leaves them free to play meanwhile, and
    /// so ends only those for another like it.
    void on_start(const Match& match);

    /// Ends the seeks that were made on this connection.
    void cancel(Session& session);

private:
    struct Seek {
        proto::Seek wish;
        GameVariant variant;
        std::shared_ptr<Session> session;
        PlayerInfo player;
        Instant since;
        proto::EntryNumber number = 0;
    };

    using Queue = std::multimap<proto::Seek, Seek>;

    Seek seek_of(const proto::Seek& wish, const Variant& variant, const AnyCall& call) const;

    /// A free bot that could be challenged to the game instead.
    std::optional<PlayerInfo> bot_for(const Seek& seek) const;

    /// The closest in rating of those who will do, and of equals the first.
    std::optional<Seek> partner_for(const Seek& seek) const;

    /// Pairs the rated seeks that have waited long enough for each other.
    void widen();
    void add(Seek seek);
    Seek remove(Queue::iterator place);

    /// Takes out the seeks that a game of that kind ends.
    std::vector<Seek> withdraw(const PlayerId& player, GameKind started);

    /// The game counts against the address of `other`, who came second.
    void pair(const Seek& one, const Seek& other, const GameActor::Done& done);

    const Ports& ports_;
    const ActivePlayers& players_;
    ActiveGames& games_;
    const GameAccess& access_;
    Lobby& lobby_;
    int most_seeks_;
    Queue queue_;
    std::multimap<PlayerId, Queue::iterator> by_player_;
    std::map<proto::EntryNumber, Queue::iterator> by_number_;
    std::map<proto::EntryNumber, const Seek*> free_bots_;  ///< Their seeks, which they make only when they have room.
    std::unique_ptr<Timer> timer_;
    bool widening_ = false;
};

}  // namespace chess::server
