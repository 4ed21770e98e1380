#pragma once

#include <memory>

#include "server/service/matchmaker.hpp"

namespace chess::server {

/// The server without its sockets, disk, clock or dice: it routes each request to the part that owns the answer.
class Service final : private Session::Host {
public:
    Service(Store& store, Scheduler& scheduler, Chance& chance);

    std::shared_ptr<Session> connect(Peer& peer);

private:
    static constexpr std::size_t most_watched_games = 100;

    void serve(const proto::Request& request, const Call& call) override;
    void on_closed(Session& session) override;

    void handle(const proto::Hello& request, const Call& call);
    void handle(const proto::Create& request, const Call& call);
    void handle(const proto::Seek& request, const Call& call);
    void handle(const proto::CancelSeek& request, const Call& call);
    void handle(const proto::Join& request, const Call& call);
    void handle(const proto::Watch& request, const Call& call);
    void handle(const proto::Unwatch& request, const Call& call);
    void handle(const proto::PlayMove& request, const Call& call);
    void handle(const proto::Resign& request, const Call& call);
    void handle(const proto::GetPgn& request, const Call& call);
    static void handle(const proto::Ping& request, const Call& call);

    /// These two refuse the call themselves if the game cannot be had.
    void in_room(const GameCode& game, const Call& call, std::function<void(Room&)> action);
    void submit(const GameCode& game, Command command, const Call& call);

    void send_full_state(const Match& match, Session& session);

    Scheduler& scheduler_;
    Chance& chance_;
    Roster roster_;
    Audience audience_;
    Hall hall_;
    Matchmaker matchmaker_;
};

}  // namespace chess::server
