#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>

#include "common/base/result.hpp"
#include "proto/accounts/api_tokens.hpp"
#include "proto/accounts/requests.hpp"
#include "proto/accounts/ssh_requests.hpp"
#include "proto/analysis/requests.hpp"
#include "proto/club/members.hpp"
#include "proto/club/moderation.hpp"
#include "proto/club/talk.hpp"
#include "proto/computer/requests.hpp"
#include "proto/core/compiled_once.hpp"
#include "proto/core/error.hpp"
#include "proto/core/session.hpp"
#include "proto/game/chat.hpp"
#include "proto/game/events.hpp"
#include "proto/game/queries.hpp"
#include "proto/game/requests.hpp"
#include "proto/history/look_ups.hpp"
#include "proto/history/requests.hpp"
#include "proto/lobby/events.hpp"
#include "proto/puzzles/requests.hpp"
#include "proto/tournaments/organiser_requests.hpp"
#include "proto/variants/variant_info.hpp"

// Every message of the protocol. A new request or event is added to its list here, and the rest follows.
namespace chess::proto {

using Request = CompiledOnce<std::variant<
    Hello, Ping, Pong, Create, Join, Watch, Unwatch, PlayMove, Resign, Abort, Offer, Accept, Decline, Claim, GetPgn,
    Say, Mute, LookAtLobby, LeaveLobby, Seek, CancelSeek, AcceptSeek, Challenge, DeclineChallenge, Register, LogIn,
    LogOut, ChangePassword, GetProfile, GetLeaders, GetSummary, GetHistory, ExportGames, GetReplay, PlayComputer,
    GetKeys, RemoveKey, GetSettings, SaveSettings, WatchPlayer, ListTournaments, LookAtTournament,
    LookAwayFromTournament, EnterTournament, WithdrawFromTournament, AskForBye, GoBerserk, ExportTournament,
    CreateTournament, AddEntrant, PairRound, SetPairing, StartRound, SetResult, EndTournament, PublishTournament,
    ListMembers, InviteMembers, AcceptInvitation, RenameMember, EnterRoom, LeaveRoom, SayInRoom, Announce, Block,
    ListBlocked, ReportPlayer, ListReports, CloseReport, ImposeSanction, LiftSanction, ListActs, ListVariants,
    GetGameReport, Analyse, Retry, GetOpeningResults, NextPuzzle, PuzzleMove, PuzzleHelp, GetPuzzleSummary,
    CreateApiToken, ListApiTokens, RevokeApiToken, CheckApiTokens, BecomeBot, GetState, GetOngoing, GetChat,
    LookUpPlayers, ListBots, GetRecord>>;

/// What a server says unasked.
using Event =
    CompiledOnce<std::variant<State, Probe, Presence, Paused, LobbyPage, Spectators, Said, Challenged, Renamed,
                              TournamentPage, TournamentNews, SaidInRoom, Announcement, Report, AnalysisProgress>>;

/// Ties a reply to its request. The unsigned form is only for numbers too large for the signed one.
using RequestId = std::variant<std::int64_t, std::uint64_t, std::string>;

/// What a message from a client turned out to be. The id is kept even if the rest is refused.
struct DecodedRequest {
    std::optional<RequestId> id;
    Result<Request, Error> request;
};

/// An `ok` as a client gets it. Only the request that it answers says what it carries: see `read_reply`.
struct Ok : Bare {
    static constexpr std::string_view type = "ok";
    std::string unread = "{}";
};

namespace detail {

/// Adds the replies of the requests to those found, each once.
template <class Found, class Requests>
struct RepliesOf {
    using Type = Found;
};
template <class... Found, class First, class... Rest>
struct RepliesOf<std::variant<Found...>, std::variant<First, Rest...>>
    : RepliesOf<std::conditional_t<(std::is_same_v<Found, typename First::Reply> || ...), std::variant<Found...>,
                                   std::variant<Found..., typename First::Reply>>,
                std::variant<Rest...>> {};

template <class... Events>
std::variant<Ok, Error, Events...> with_answers(const std::variant<Events...>&);

}  // namespace detail

/// The reply to any request.
using AnyReply = CompiledOnce<detail::RepliesOf<std::variant<Done>, Request::Plain>::Type>;

/// What a client may get: `Ok`, `Error` or any event.
using Notice = CompiledOnce<decltype(detail::with_answers(Event()))>;

}  // namespace chess::proto
