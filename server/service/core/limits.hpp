#pragma once

#include <chrono>
#include <string>

namespace chess::server {

/// What the server puts up with. The defaults admit a class of 50 behind one address, with two windows each and more.
struct Limits {
    int connections = 20'000;
    int connections_per_address = 200;
    int requests_per_second = 50;
    int games = 100'000;  ///< Unfinished ones, as below.
    int games_per_address = 1000;
    int games_per_player = 50;
    int computer_games_per_address = 200;
    int computer_games_per_player = 5;
    int new_guests_per_hour = 600;  ///< From one address.
    int guests = 100'000;           ///< Past this, those who never played are dropped.
    int seeks_per_player = 10;
    int watched_per_connection = 100;
    std::chrono::seconds hello_timeout{60};
    bool require_tls = false;
    /// The server is one client's own. A game's time runs only while it is watched, that is, on the screen.
    bool offline = false;
    bool refuse_guests = false;
    bool registration_closed = false;
    std::string club_code;  ///< Empty if none is needed to register.

    /// How long a game in which no clock runs is kept without a move.
    std::chrono::days idle_limit{30};

    /// How long a clock waits after a restart for the player to move.
    std::chrono::seconds restart_grace{120};
};

}  // namespace chess::server
