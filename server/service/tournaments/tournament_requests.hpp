#pragma once

#include "server/service/games/active_games.hpp"

namespace chess::server {

class TournamentRequests {
public:
    TournamentRequests(const Ports&, const Limits&, ActivePlayers&, ActiveGames&) {}
    void recover() {}
    void set_site(std::string) {}
    void on_closed(Session&) {}
    void on_status(const Match&) {}
    bool exists(const proto::TournamentCode&) const { return false; }
};

}  // namespace chess::server
