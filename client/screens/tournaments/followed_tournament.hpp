#pragma once

#include <optional>

#include "client/core/context.hpp"

namespace chess::client {

/// One page of a tournament, which the server keeps up to date for as long as it is looked at.
class FollowedTournament {
public:
    FollowedTournament(Context& context, const proto::TournamentCode& tournament)
        : context_(context), wanted_{.tournament = tournament} {}

    const proto::TournamentCode& code() const { return wanted_.tournament; }

    /// The last that came. It stays while another is on its way.
    const proto::TournamentPage& page() const { return page_; }
    const proto::TournamentSummary& summary() const { return page_.summary; }
    bool has_come() const { return received_.has_value(); }
    bool is_awaited() const { return is_awaited_; }

    /// The stage, and any countdown as it reads now.
    std::string status() const;
    std::optional<Instant> next_tick() const;

    int page_count() const;
    int wanted_page() const { return wanted_.page; }

    /// Without a round, the boards are those of the latest. Asks only if that is a change.
    void turn_to(int number, std::optional<int> round);
    const std::optional<int>& wanted_round() const { return wanted_.round; }

    /// Asks for the page anew, as is needed on each connection.
    void look();
    void look_away();
    bool is_looking() const { return is_looking_; }

    /// Returns true if the event was the page that is wanted.
    bool take(const proto::Notice& event);

    /// For when the server will not show it.
    void set_on_refused(std::function<void(const proto::Error&)> handler) { on_refused_ = std::move(handler); }

private:
    Context& context_;
    proto::LookAtTournament wanted_;
    proto::TournamentPage page_;
    std::optional<Instant> received_;
    bool is_looking_ = false;
    bool is_awaited_ = false;
    std::function<void(const proto::Error&)> on_refused_;
    LifeSign life_;
};

}  // namespace chess::client
