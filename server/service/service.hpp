#pragma once

#include <memory>

#include "server/service/accounts/accounts.hpp"
#include "server/service/accounts/hello_handler.hpp"
#include "server/service/chat/chat.hpp"
#include "server/service/core/service_stats.hpp"
#include "server/service/history/history_queries.hpp"
#include "server/service/lobby/matchmaker.hpp"

namespace chess::server {

/// The server without its sockets, disk, clock or dice: it routes each request to the part that owns the answer.
class Service final : private Session::Host {
public:
    /// Recovers the unfinished games.
    Service(const Ports& ports, const Limits& limits);

    /// Past a limit, the session is turned away at once.
    std::shared_ptr<Session> connect(Peer& peer, Origin origin);

    void set_invite(proto::Invite invite) { hello_.set_invite(std::move(invite)); }
    ServiceStats stats() const { return {hello_.size(), games_.size(), games_.moves_played(), refusals_}; }

private:
    void serve(const proto::Request& request, const Call& call) override;
    void on_refused(const Session& session, ErrorCode code) override;
    void on_closed(Session& session) override;
    void on_status(const Match& match);

    /// Ends the invitations and challenges that are from the player or for them.
    void withdraw_invitations(const PlayerId& player);

    void handle(const proto::Hello& request, const Call& call);
    void handle(const proto::Create& request, const Call& call);
    void handle(const proto::Seek& request, const Call& call);
    void handle(const proto::CancelSeek& request, const Call& call);
    void handle(const proto::Join& request, const Call& call);
    void handle(const proto::Watch& request, const Call& call);
    void handle(const proto::Unwatch& request, const Call& call);
    void handle(const proto::PlayMove& request, const Call& call);
    void handle(const proto::Resign& request, const Call& call);
    void handle(const proto::Abort& request, const Call& call);
    void handle(const proto::Offer& request, const Call& call);
    void handle(const proto::Accept& request, const Call& call);
    void handle(const proto::Decline& request, const Call& call);
    void handle(const proto::Claim& request, const Call& call);
    void handle(const proto::GetPgn& request, const Call& call);
    void handle(const proto::LookAtLobby& request, const Call& call);
    void handle(const proto::LeaveLobby& request, const Call& call);
    void handle(const proto::AcceptSeek& request, const Call& call);
    void handle(const proto::Say& request, const Call& call);
    void handle(const proto::Challenge& request, const Call& call);
    void handle(const proto::DeclineChallenge& request, const Call& call);
    void handle(const proto::GetSummary& request, const Call& call);
    void handle(const proto::Register& request, const Call& call) { accounts_.enrol(request, call); }
    void handle(const proto::LogIn& request, const Call& call) { accounts_.log_in(request, call); }
    void handle(const proto::LogOut& /*request*/, const Call& call) { accounts_.log_out(call); }
    void handle(const proto::ChangePassword& request, const Call& call) { accounts_.change_password(request, call); }
    void handle(const proto::GetProfile& request, const Call& call) { history_.profile(request, call); }
    void handle(const proto::GetLeaders& request, const Call& call) { history_.leaders(request, call); }
    void handle(const proto::GetHistory& request, const Call& call) { history_.history(request, call); }
    void handle(const proto::ExportGames& request, const Call& call) { history_.export_games(request, call); }
    static void handle(const proto::Mute& request, const Call& call);
    static void handle(const proto::Ping& request, const Call& call);
    static void handle(const proto::Pong& request, const Call& call);

    bool knows_code(Session& session, const GameCode& game) const;

    /// These refuse the call themselves if the game cannot be had, or there is no room for another.
    template <std::invocable<GameActor&> Action>
    void in_room(const GameCode& game, const Call& call, Action action);
    void submit(const GameCode& game, Command command, const Call& call);
    bool check_room_for_game(const Call& call) const;

    Ports ports_;
    Limits limits_;
    Lobby lobby_;
    ActivePlayers players_;
    GameBroadcaster broadcaster_;
    ActiveGames games_;
    Challenges challenges_;
    HelloHandler hello_;
    Matchmaker matchmaker_;
    AccountWatcher watcher_;
    Accounts accounts_;
    HistoryQueries history_;
    Chat chat_;
    std::map<ErrorCode, std::int64_t> refusals_;
    Throttle<std::string> wrong_codes_{30, std::chrono::minutes(1)};  ///< By address, trusted or not.
};

}  // namespace chess::server
