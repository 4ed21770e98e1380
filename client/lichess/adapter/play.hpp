#pragma once

#include "client/lichess/adapter/challenges.hpp"

namespace chess::client::lichess {

/// What the player does in a game. The screens learn what came of it from the game's feed.
class Play {
public:
    Play(const Wiring& wiring, Games& games, Challenges& challenges)
        : wiring_(wiring), games_(games), challenges_(challenges) {}

    void handle(const proto::PlayMove& request, const Answer<proto::Done>& answer);
    void handle(const proto::Resign& request, const Answer<proto::Done>& answer) const;
    void handle(const proto::Claim& request, const Answer<proto::Done>& answer) const;
    void handle(const proto::Offer& offer, const Answer<proto::Done>& answer);
    void handle(const proto::Accept& offer, const Answer<proto::Done>& answer);
    void handle(const proto::Decline& offer, const Answer<proto::Done>& answer) const;
    void handle(const proto::Say& request, const Answer<proto::Done>& answer);
    void handle(const proto::Watch& request, const Answer<proto::Done>& answer);

    /// A feed stays until its room is needed.
    static void handle(const proto::Unwatch& /*request*/, const Answer<proto::Done>& answer) { answer.accept(); }

private:
    void act(const proto::GameCode& game, std::string_view deed, const Answer<proto::Done>& answer) const;
    void offer_rematch(const proto::GameCode& game, const Answer<proto::Done>& answer);

    Wiring wiring_;
    Games& games_;
    Challenges& challenges_;
};

}  // namespace chess::client::lichess
