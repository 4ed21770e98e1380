#pragma once

#include <deque>

#include <gmock/gmock.h>

#include "client/controller/controller.hpp"
#include "client/model/menu.hpp"
#include "client/view/render.hpp"
#include "server/domain/referee.hpp"
#include "server/domain/report.hpp"
#include "tests/support/chess.hpp"

namespace chess::client {

using namespace board::literals;

/// The real controller and view. The test plays the server, with a real match to make its states.
class ClientFixture : public testing::Test {
protected:
    static inline const proto::PlayerInfo me{.id = proto::PlayerId("p1"), .name = "alice"};
    static inline const proto::PlayerInfo rival{.id = proto::PlayerId("p2"), .name = "bob"};
    static inline const proto::GameCode code{"k7m2qx"};

    static inline const proto::Token token{"secret"};

    explicit ClientFixture(Venue venue = Venue::online)
        : controller_({.server = "club:6464", .venue = venue, .identity = {.name = "alice"}}, {}) {
        greet();
    }

    /// Answers hello, and the ping after it.
    void greet() {
        take(controller_.on_connected(now_));
        answer(proto::ok_with(proto::HelloReply{.player = me, .token = token}));
        answer(proto::Ok{});
    }

    const Model& model() const { return controller_.model(); }
    const Table& table() const { return model().table.value(); }
    std::string screen() const { return canvas().text(); }
    Canvas canvas(Size size = {80, 24}, Capabilities capabilities = {}) const {
        return render(model(), size, capabilities, now_);
    }

    void take(const Effects& effects) {
        requests_.insert(requests_.end(), effects.requests.begin(), effects.requests.end());
        bells_ += effects.bell ? 1 : 0;
    }
    void give(const Input& input) { take(controller_.on_input(input, now_)); }
    void press(std::initializer_list<Key> keys) {
        for (const Key pressed : keys) give(pressed);
    }
    void type(std::string_view characters) {
        for (const char32_t c : text::decode(characters)) press({c == '\n' ? Key::enter : key(c)});
    }
    void touch(Square square) {
        const int sign = forward(table().bottom());
        while (table().cursor().file() != square.file())
            press({(square.file() - table().cursor().file()) * sign > 0 ? Key::right : Key::left});
        while (table().cursor().rank() != square.rank())
            press({(square.rank() - table().cursor().rank()) * sign > 0 ? Key::up : Key::down});
        press({Key::enter});
    }

    /// The oldest request without an answer, which must be of this type.
    template <class Request>
    const Request& asked() const {
        return std::get<Request>(requests_.at(0).request);
    }
    void answer(const proto::Notice& reply) {
        const std::int64_t id = requests_.at(0).id;
        requests_.pop_front();
        take(controller_.on_notice({.id = id, .notice = reply}, now_));
    }
    void tell(const proto::Notice& event) { take(controller_.on_notice({.notice = event}, now_)); }
    void tell_state(server::Detail detail = server::Detail::brief) { tell(state_of(match_.value(), detail, now_)); }

    /// Joins a game by its code.
    void sit_as(Color color, std::string_view fen = test::start_fen, const proto::PlayerInfo& other = rival) {
        match_ = server::Match::replay(
            code,
            server::Events{{.change = server::Opened{.start_fen = std::string(fen), .time_control = pace_}},
                           {.change = server::Seated{color, me}},
                           {.change = server::Seated{opposite(color), other}}},
            now_);
        press({Key::down, Key::down, Key::enter});
        type("K7M2QX\n");
        tell_state(server::Detail::full);
        answer(proto::ok_with(proto::JoinReply{.game = code, .color = color}));
    }

    /// The server takes a command, and tells the client.
    void referee(const server::Command& command) {
        referee_unseen(command);
        tell_state();
    }
    void play(std::string_view moves) {
        for (const std::string_view move : text::split(moves)) {
            play_unseen(move);
            tell_state();
        }
    }
    void referee_unseen(const server::Command& command) {
        const server::Decision decision = decide(match_.value(), command, {.now = {.instant = now_}}).decision;
        for (const server::Change& change : *decision) match_->apply({.change = change}, now_);
    }
    void play_unseen(std::string_view move) {
        referee_unseen(server::PlayMove{match_.value().seats()[match_->turn()].value().id, std::string(move)});
    }

    Pace pace_;
    Instant now_ = Instant() + std::chrono::hours(1);
    Controller controller_;
    std::deque<Outgoing> requests_;
    int bells_ = 0;
    std::optional<server::Match> match_;
};

}  // namespace chess::client
