#pragma once

#include <deque>
#include <list>
#include <map>

#include "client/lichess/adapter/games.hpp"

namespace chess::client::lichess {

/// Challenges to the player, and theirs to others and to the computer. To the screens, one of their own is a game that
/// waits for its opponent.
class Challenges {
public:
    static constexpr std::size_t most_open = 100;
    static constexpr std::size_t most_kept_alive = 4;

    using OnIssued = std::function<void(const proto::GameCode&)>;

    Challenges(const Wiring& wiring, Games& games) : wiring_(wiring), games_(games) {}

    void handle(const proto::Challenge& challenge, const Answer<proto::CreateReply>& answer);
    void handle(const proto::PlayComputer& game, const Answer<proto::CreateReply>& answer);
    void handle(const proto::DeclineChallenge& request, const Answer<proto::Done>& answer);

    /// Accepts a challenge or returns to one, or else goes to the game of that code.
    void handle(const proto::Join& request, const Answer<proto::JoinReply>& answer);

    /// Withdraws a challenge, or else aborts the game of that code.
    void handle(const proto::Abort& request, const Answer<proto::Done>& answer);

    /// The API has no rematch, so this is a new challenge on the same terms, with the colours swapped.
    void ask_for_rematch(const FullGame& finished, const OnIssued& then, const OnRefused& otherwise);

    void on_opened(const Challenge& challenge);
    void on_closed(const Challenge& challenge, ChallengeEnd end);
    void on_started(const GameId& game);

private:
    /// One of the player's own. If it has a clock, it stands while its stream is open.
    struct Issued {
        std::optional<Challenge> challenge;
        std::unique_ptr<Stream> stream;
    };

    void issue(const proto::Challenge& challenge, const OnIssued& then, const OnRefused& otherwise);
    void issue(const proto::PlayComputer& game, const OnIssued& then, const OnRefused& otherwise);
    void on_answer(Issued& issued, std::string_view line, const OnIssued& then);
    void on_answer_ended(Issued& issued, const HttpFailure* failure, const OnRefused& otherwise);
    void drop(const Issued& issued);
    void open_game(const proto::GameCode& code, const Answer<proto::JoinReply>& answer);

    /// Returns false if it was closed before.
    bool close(const GameId& id);
    bool is_mine(const Challenge& challenge) const { return challenge.from.id == wiring_.me.id; }
    void tell_of(const Challenge& challenge, bool is_open) const;

    Wiring wiring_;
    Games& games_;
    std::map<proto::GameCode, Challenge> open_;
    std::deque<GameId> closed_;  ///< The latest. Two streams tell of a challenge, and either may be late.
    std::list<Issued> issued_;
};

}  // namespace chess::client::lichess
