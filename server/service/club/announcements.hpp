#pragma once

#include "server/service/accounts/active_players.hpp"
#include "server/service/chat/fanout.hpp"
#include "server/service/ports/ports.hpp"

namespace chess::server {

/// What organisers tell everyone, and the message of the day, which the operator may set from another process too.
class Announcements {
public:
    Announcements(const Ports& ports, const ActivePlayers& players, Fanout& fanout);

    /// Reads the message of the day, at start-up.
    void recover();

    void handle(const proto::Announce& request, const Call<>& call);

    /// It has just said hello.
    void greet(Session& session) const;

private:
    static constexpr std::chrono::seconds interval{5};

    void look_for_a_new_message();
    void look_again_later();
    void take_message(const std::string& message);
    void tell_everyone(proto::Announcement announcement);

    const Ports& ports_;
    const ActivePlayers& players_;
    Fanout& fanout_;
    std::string message_of_the_day_;
    std::unique_ptr<Timer> timer_;
};

}  // namespace chess::server
