#pragma once

#include <concepts>

#include "proto/messages.hpp"

namespace chess::server {

template <class Request, class... Listed>
inline constexpr bool is_listed_request = (std::same_as<Request, Listed> || ...);

/// All that is served where API tokens are taken. It lists what is allowed, so that no request that is added later can
/// turn such a token into a login.
template <class Request>
inline constexpr bool is_api_request =
    is_listed_request<Request, proto::Hello, proto::Ping, proto::Pong, proto::CheckApiTokens, proto::BecomeBot,
                      proto::Create, proto::Join, proto::Watch, proto::Unwatch, proto::PlayMove, proto::Resign,
                      proto::Abort, proto::Offer, proto::Accept, proto::Decline, proto::Claim, proto::GoBerserk,
                      proto::Say, proto::Mute, proto::LookAtLobby, proto::LeaveLobby, proto::Seek, proto::CancelSeek,
                      proto::AcceptSeek, proto::Challenge, proto::DeclineChallenge, proto::PlayComputer,
                      proto::GetProfile, proto::GetLeaders, proto::GetSummary, proto::GetHistory, proto::ExportGames,
                      proto::GetPgn, proto::GetReplay, proto::ListVariants, proto::GetState, proto::GetOngoing,
                      proto::GetChat, proto::LookUpPlayers, proto::ListBots, proto::GetRecord>;

}  // namespace chess::server
