#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <vector>

#include "server/service/core/session.hpp"

namespace chess::server {

/// The spectators of one game, and what they have yet to be told. They are told a few at a time, in rounds, so that a
/// crowd never holds up a move. One who has fallen behind is passed over, and then gets only the latest state, in full.
class SpectatorFeed {
public:
    /// So much news is kept for a round, and so much for those who are behind. The latest of each kind always stays.
    static constexpr std::size_t most_news = 1024;
    static constexpr std::size_t most_old_news = 32;

    /// It hears only what is posted from now on.
    void add(Session& session) { spectators_[&session] = {.heard = posted_}; }
    void remove(Session& session) { spectators_.erase(&session); }
    bool has(Session& session) const { return spectators_.contains(&session); }
    std::vector<Session*> sessions() const;
    std::size_t size() const { return spectators_.size(); }

    /// Their connections hear everything directly, and so nothing from here.
    void set_players(std::vector<PlayerId> players) { players_ = std::move(players); }

    void post(OutgoingEvent event);

    /// To follow each state that is posted, with the same in full.
    void set_full_state(proto::State state) { latest_state_ = OutgoingEvent(std::move(state)); }
    bool has_news() const { return !news_.empty(); }

    /// A closing feed passes nobody over, since there will be no later chance.
    void set_closing(bool closing) { closing_ = closing; }
    bool is_closing() const { return closing_; }

    /// Goes on with the round. Returns false if there is no more to do until some who are behind catch up.
    bool tell_some(int most);

private:
    using Number = std::int64_t;

    struct News {
        Number number = 0;
        OutgoingEvent outgoing;

        std::size_t kind() const { return outgoing.event().index(); }
        bool is_state() const { return std::holds_alternative<proto::State>(outgoing.event()); }
    };

    /// How far one spectator has got.
    struct Progress {
        Number heard = 0;
        bool is_behind = false;
    };

    void tell(Session& session, Progress& progress);
    bool end_round();
    void trim(std::size_t most, Number up_to);

    std::map<Session*, Progress> spectators_;
    std::vector<PlayerId> players_;
    std::list<News> news_;
    Number posted_ = 0;
    OutgoingEvent latest_state_{proto::State()};  ///< In full.
    Number latest_state_number_ = 0;
    Number last_dropped_state_ = 0;

    Session* last_told_ = nullptr;  ///< Null between rounds. Only a place in the order: it may be gone.
    Number round_began_at_ = 0;
    bool passed_someone_over_ = false;
    bool closing_ = false;
};

}  // namespace chess::server
