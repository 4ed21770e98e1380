#pragma once

#include <map>
#include <memory>

#include "server/service/accounts/accounts.hpp"
#include "server/service/accounts/api_tokens.hpp"
#include "server/service/accounts/hello_handler.hpp"
#include "server/service/accounts/ssh_requests.hpp"
#include "server/service/analysis/analysis_requests.hpp"
#include "server/service/chat/chat.hpp"
#include "server/service/chat/rooms.hpp"
#include "server/service/club/act_queries.hpp"
#include "server/service/club/announcements.hpp"
#include "server/service/club/blocks.hpp"
#include "server/service/club/invitations.hpp"
#include "server/service/club/member_directory.hpp"
#include "server/service/club/reports.hpp"
#include "server/service/club/sanctions.hpp"
#include "server/service/computer/computer_games.hpp"
#include "server/service/core/connections.hpp"
#include "server/service/core/service_stats.hpp"
#include "server/service/games/game_queries.hpp"
#include "server/service/games/game_requests.hpp"
#include "server/service/history/history_queries.hpp"
#include "server/service/history/player_look_ups.hpp"
#include "server/service/lobby/invitation_evictor.hpp"
#include "server/service/lobby/matchmaker.hpp"
#include "server/service/puzzles/puzzle_requests.hpp"
#include "server/service/tournaments/tournament_requests.hpp"

namespace chess::server {

/// The server without its sockets, disk, clock or dice. It wires the features together, and gives each request to the
/// one that has a `handle` for it. This and `Session` are all that a door uses.
class Service final : private Session::Host {
public:
    /// Recovers the unfinished games.
    Service(const Ports& ports, Limits limits, VariantCatalog variants);

    /// Past a limit, the session is turned away at once.
    std::shared_ptr<Session> connect(Peer& peer, Origin origin);

    /// Counts a connection that has yet to show which door it wants. Let the slot go just before `connect`.
    Result<ConnectionLimit::Slot, Refusal> reserve(const Origin& origin) { return connections_.reserve(origin); }

    void set_invite(proto::Invite invite) {
        tournaments_.set_site(invite.link.value_or(invite.address));
        invitations_.set_page(invite.link);
        hello_.set_invite(std::move(invite));
    }
    void stop_clocks() { games_.stop_clocks(); }
    ServiceStats stats() const { return {connections_.size(), games_.size(), games_.moves_played(), refusals_}; }

private:
    void serve(const proto::Request& request, AnyCall call) override;
    void on_refused(const Session& session, ErrorCode code) override;
    void on_closed(Session& session) override;
    void on_stranger_waiting(const Session& session) override { waiting_moves_.add_stranger(session); }
    void on_welcome(Session& session);
    void on_status(const Match& match);
    void offer_engines();

    ReadingClock clock_;
    Ports ports_;  ///< With that clock as the scheduler.
    Limits limits_;
    OfferedVariants variants_;
    Connections connections_{limits_};
    Lobby lobby_{ports_.scheduler};
    ActivePlayers players_{ports_.scheduler, lobby_, [this](Session& session) { matchmaker_.cancel(session); }};
    GameBroadcaster broadcaster_{players_, ports_.scheduler, ports_.openings};
    WaitingMoves waiting_moves_{players_};
    ActiveGames games_{ports_,
                       clock_,
                       waiting_moves_,
                       limits_,
                       players_,
                       broadcaster_,
                       lobby_,
                       {.on_status = [this](const Match& match) { on_status(match); },
                        .on_change = [this](const Match& match) { computer_moves_.consider(match); }}};
    InvitationEvictor evictor_{ports_.scheduler, limits_, games_};
    GameAccess access_{ports_, limits_, variants_, players_, broadcaster_, games_};
    GameRequests game_requests_{ports_.random, limits_, players_, broadcaster_, games_, access_};
    Challenges challenges_{ports_, players_, games_, access_};
    HelloHandler hello_{
        ports_, limits_, variants_, players_, games_, challenges_, [this](Session& session) { on_welcome(session); }};
    Matchmaker matchmaker_{ports_, players_, games_, access_, lobby_, limits_.seeks_per_player};
    AccountWatcher watcher_{ports_, players_, [this](const PlayerId& player) { challenges_.withdraw_all(player); }};
    Accounts accounts_{ports_, limits_, players_, watcher_};
    ApiTokens api_tokens_{ports_, players_, watcher_};
    SshRequests ssh_requests_{ports_.store, watcher_};
    HistoryQueries history_{ports_, access_};
    GameQueries game_queries_{ports_.scheduler, players_, broadcaster_, games_, access_, challenges_};
    PlayerLookUps look_ups_{ports_.store, players_, games_};
    ChatRules chat_rules_{players_};
    Chat chat_{broadcaster_, access_, chat_rules_};
    Fanout fanout_{ports_.scheduler};
    Rooms rooms_{chat_rules_, fanout_,
                 [this](const proto::TournamentCode& code) { return tournaments_.kind_of(code); }};
    Announcements announcements_{ports_, players_, fanout_};
    LastVisits last_visits_{ports_};
    MemberDirectory directory_{ports_.store, players_, games_, last_visits_};
    Invitations invitations_{ports_, players_};
    Blocks blocks_{ports_.store, players_};
    Reports reports_{ports_.store, players_};
    Sanctions sanctions_{ports_, players_, watcher_};
    ActQueries acts_{ports_.store};
    EngineSlots engine_slots_{ports_.engines, [this] { offer_engines(); }};
    ComputerMoves computer_moves_{ports_, engine_slots_, games_, broadcaster_};
    ComputerGames computer_games_{ports_.random, games_, access_, computer_moves_};
    EvaluationQueue evaluations_{ports_.engines, engine_slots_};
    FairPlayWatch fair_play_{players_, games_};
    AnalysisRequests analysis_{ports_, access_, fair_play_, evaluations_};
    PuzzleRequests puzzles_{ports_, fair_play_};
    TournamentRequests tournaments_{ports_, limits_, variants_, players_, games_};
    std::map<ErrorCode, std::int64_t> refusals_;
};

}  // namespace chess::server
