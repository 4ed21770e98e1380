#pragma once

#include "client/core/narrator.hpp"
#include "client_fixture.hpp"

namespace chess::client {

/// The client at a server that has tournaments, a club and correspondence. A test begins with `arrive`.
class ClubFixture : public ClientFixture {
protected:
    static inline const proto::TournamentCode event{"spring"};
    static inline const proto::PlayerInfo member{.id = me.id, .name = "alice", .account = true};
    static constexpr const char* hostile = "Eve\x1b[2J\n\a";

    explicit ClubFixture(Features features = all_features(), Interface interface = Interface::screen)
        : ClientFixture(ServerKind::online, false, std::move(features), interface) {}

    enum class Role : std::uint8_t { guest, member, organiser };

    void welcome(Role role = Role::member) {
        connect();
        answer(proto::ok_with(proto::HelloReply{.player = role == Role::guest ? me : member,
                                                .token = token,
                                                .features = {"tournaments", "club", "correspondence", "watch_player"},
                                                .organiser = role == Role::organiser}));
    }

    void arrive(Role role = Role::member) {
        welcome(role);
        answer(proto::Ok{});
    }

    void lose_connection() {
        take(controller_.resume([](Context& context) { context.session().on_disconnected("Gone."); }));
        requests_.clear();
    }

    /// Takes the oldest request of that type out of those that wait, whatever is before it, and answers it.
    template <class Request>
    Request reply_to(const proto::Notice& reply = proto::Ok{}) {
        const auto found = std::ranges::find_if(
            requests_, [](const Outgoing& one) { return std::holds_alternative<Request>(one.request); });
        if (found == requests_.end())
            throw std::logic_error("nobody asked for " + std::string(Request::type) + "\n" + screen());
        std::rotate(requests_.begin(), found, found + 1);
        const Request request = asked<Request>();
        answer(reply);
        return request;
    }

    template <class Request>
    bool has_asked() const {
        return std::ranges::any_of(requests_,
                                   [](const Outgoing& one) { return std::holds_alternative<Request>(one.request); });
    }

    /// The full state of a game of the player's against the rival, before any move.
    proto::State new_game(const std::string& name, Color color = Color::white) {
        make_match(color);
        proto::State state = state_of(match_.value(), server::Detail::full, now_);
        state.game = proto::GameCode(name);
        return state;
    }

    /// What text mode says in answer to a line.
    std::string heard_after(const std::string& line) {
        give(TypedLine{line});
        return heard();
    }

    std::string heard() {
        std::string all;
        for (const std::string& line : narrator_.narrate(context())) all += line + "\n";
        return all;
    }

    Narrator narrator_;
};

}  // namespace chess::client
