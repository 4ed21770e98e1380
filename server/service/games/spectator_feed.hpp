#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <string>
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
    void add(Session& session) { seats_[&session] = {.heard = posted_}; }
    void remove(Session& session) { seats_.erase(&session); }
    bool has(Session& session) const { return seats_.contains(&session); }
    std::vector<Session*> sessions() const;
    std::size_t size() const { return seats_.size(); }

    /// Their connections hear everything directly, and so nothing from here.
    void set_players(std::vector<PlayerId> players) { players_ = std::move(players); }

    /// The line is the notice, encoded. A state comes with the same in full.
    void post(const proto::Event& notice, std::string line, std::string in_full = {});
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
        std::size_t kind = 0;
        bool is_state = false;
        std::optional<PlayerId> speaker;  ///< Only for chat.
        std::string line;
    };

    struct Seat {
        Number heard = 0;
        bool is_behind = false;
    };

    void tell(Session& session, Seat& seat);
    bool end_round();
    void trim(std::size_t most, Number up_to);

    std::map<Session*, Seat> seats_;
    std::vector<PlayerId> players_;
    std::list<News> news_;
    Number posted_ = 0;
    std::string latest_state_;  ///< In full.
    Number latest_state_number_ = 0;
    Number last_dropped_state_ = 0;

    Session* last_told_ = nullptr;  ///< Null between rounds. Only a place in the order: it may be gone.
    Number round_began_at_ = 0;
    bool passed_someone_over_ = false;
    bool closing_ = false;
};

}  // namespace chess::server
