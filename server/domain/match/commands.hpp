#pragma once

#include <optional>
#include <string>
#include <variant>

#include "server/domain/vocabulary.hpp"

// What can be asked of a match. The service, not the client, says which player asks.
namespace chess::server {

struct TakeSeat {
    PlayerInfo player;
};

struct DeclineSeat {
    PlayerId player;
    std::optional<proto::DeclineReason> reason;
};

struct PlayMove {
    PlayerId player;
    std::string typed;
    std::optional<Revision> seen;  ///< The revision at which the player chose the move.
};

struct Resign {
    PlayerId player;
};

struct Abort {
    PlayerId player;
};

/// Making a draw or rematch offer that the opponent has made already accepts theirs.
struct MakeOffer {
    PlayerId player;
    OfferKind kind = OfferKind::draw;
};

struct AnswerOffer {
    PlayerId player;
    OfferKind kind = OfferKind::draw;
    bool accepts = false;
};

/// Against an opponent who has been away too long.
struct Claim {
    PlayerId player;
    bool draw = false;
};

/// In an arena, before one's first move: less time, for a point more.
struct GoBerserk {
    PlayerId player;
};

/// The server ends a game that still waits for its second player. One that has started meanwhile goes on.
struct EndInvitation {};

/// The computer cannot go on, so its game ends without a result, however far it has come.
struct Withdraw {
    PlayerId player;
};

/// An organiser has settled the board, so the game ends without a result of its own.
struct Annul {};

/// Time has passed. It comes from a timer, which decides nothing itself.
struct Wake {};

using Command = std::variant<TakeSeat, DeclineSeat, PlayMove, Resign, Abort, MakeOffer, AnswerOffer, Claim, GoBerserk,
                             EndInvitation, Withdraw, Annul, Wake>;

}  // namespace chess::server
