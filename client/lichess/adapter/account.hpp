#pragma once

#include <memory>

#include "client/lichess/adapter/challenges.hpp"
#include "client/lichess/adapter/seeker.hpp"

namespace chess::client::lichess {

/// Answers `hello`, and then passes the account's events to those whom they concern. The connection lasts as long as
/// their stream.
class Account {
public:
    /// It fills in `me`, which the wiring refers to.
    Account(const Wiring& wiring, proto::PlayerInfo& me, Games& games, Challenges& challenges, Seeker& seeker)
        : wiring_(wiring), me_(me), games_(games), challenges_(challenges), seeker_(seeker) {}

    void handle(const proto::Hello& hello, const Answer<proto::HelloReply>& answer);
    void handle(const proto::LogOut& request, const Answer<proto::Done>& answer) const;
    void handle(const proto::Mute& request, const Answer<proto::Done>& answer) const;
    static void handle(const proto::Ping& /*request*/, const Answer<proto::Done>& answer) { answer.accept(); }

    /// The rules of all that are on offer are built in.
    static void handle(const proto::ListVariants& /*request*/, const Answer<proto::VariantsReply>& answer) {
        answer.accept();
    }

private:
    void ask_who(const Answer<proto::HelloReply>& answer);
    void ask_for_games(const Answer<proto::HelloReply>& answer);
    void open_events();
    void on_event(std::string_view line);

    /// For a step without which there is no connection. After a pause it is taken again.
    OnRefused retrying(std::function<void()> step);

    Wiring wiring_;
    proto::PlayerInfo& me_;
    Games& games_;
    Challenges& challenges_;
    Seeker& seeker_;
    std::unique_ptr<Stream> events_;
    Handle retry_;
};

}  // namespace chess::client::lichess
