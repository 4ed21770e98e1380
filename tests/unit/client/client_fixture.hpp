#pragma once

#include <deque>

#include <gmock/gmock.h>

#include "client/app/features.hpp"
#include "client/core/controller.hpp"
#include "client/core/stack/render.hpp"
#include "client/screens/review/review_screen.hpp"
#include "common/pgn/reader.hpp"
#include "server/domain/match/referee.hpp"
#include "server/domain/match/report.hpp"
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

    explicit ClientFixture(ServerKind kind = ServerKind::online, bool is_welcome = true,
                           Features features = all_features(), Interface interface = Interface::screen,
                           LazyBook::Source openings = nullptr)
        : controller_(std::move(features),
                      {.session = {.server = "club:6464", .kind = kind, .identity = {.name = "alice"}},
                       .interface = interface,
                       .has_engine = [this](const Settings&) { return has_engine_; },
                       .openings = std::move(openings)}) {
        if (is_welcome) greet();
    }

    void connect() {
        take(controller_.resume([](Context& context) { context.session().on_connected(); }));
    }

    /// Answers hello, and the ping after it.
    void greet() {
        connect();
        answer(proto::ok_with(proto::HelloReply{.player = me, .token = token}));
        answer(proto::Ok{});
    }

    const Context& context() const { return controller_.at(now_); }
    const OpenGame& game() const { return *non_null(context().screens().open_game()); }
    const Review& review() const { return non_null(dynamic_cast<ReviewScreen*>(&context().screens().top()))->review(); }
    std::optional<EngineQuery> query() const { return context().screens().top().query(); }
    std::string question() const { return non_null(context().screens().dialog())->question(); }

    template <class T>
    static T* non_null(T* pointer) {
        if (pointer == nullptr) throw std::logic_error("the client has no such thing open");
        return pointer;
    }

    std::string screen() const { return canvas().text(); }
    Canvas canvas(Size size = {80, 24}, Capabilities capabilities = {}) const {
        return render(context(), size, capabilities);
    }

    void take(const Effects& effects) {
        requests_.insert(requests_.end(), effects.requests.begin(), effects.requests.end());
        bells_ += effects.bell ? 1 : 0;
        has_exited_ = has_exited_ || effects.exit;
        if (effects.open) file_to_open_ = effects.open;
        if (effects.save) saved_ = effects.save;
        if (const auto& file = effects.save) take(controller_.resume([&](Context&) { file->on_done({}); }));
        for (const Job& job : effects.jobs) {
            job.work();
            take(controller_.resume([&](Context&) { job.on_done(); }));
        }
    }

    /// Opens a file of one game.
    void open(const std::string& pgn) {
        struct OneGame final : GameSource {
            std::string fetch(const GameIndex::Place& /*place*/) const override { return text; }
            std::string text;
        };
        const auto file = std::make_shared<OneGame>();
        file->text = pgn;
        type(":review club.pgn\n");
        take(controller_.resume([&](Context&) {
            file_to_open_.value().on_opened("club.pgn", file);
            file_to_open_->on_batch(
                {.entries = {GameIndex::Listing::of(pgn::read_game(pgn).value())}, .is_last = true});
        }));
    }

    void evaluate(int centipawns, const std::string& best) {
        take(controller_.on_evaluation(query().value(), {Advantage::centipawns(centipawns), 10, {best}}, true));
    }
    void give(const Input& input) { take(controller_.on_input(input, now_)); }
    void press(std::initializer_list<Key> keys) {
        for (const Key pressed : keys) give(pressed);
    }
    void type(std::string_view characters) {
        for (const char32_t c : text::decode(characters)) press({c == '\n' ? Key::enter : key(c)});
    }
    void touch(Square square) {
        const int sign = forward(game().bottom());
        while (game().cursor().file() != square.file())
            press({(square.file() - game().cursor().file()) * sign > 0 ? Key::right : Key::left});
        while (game().cursor().rank() != square.rank())
            press({(square.rank() - game().cursor().rank()) * sign > 0 ? Key::up : Key::down});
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

    /// The server has a game now, and has not said so.
    void make_match(Color color = Color::white, std::string_view fen = test::start_fen,
                    const proto::PlayerInfo& other = rival, const proto::PlayerInfo& player = me) {
        match_ = server::Match::replay(
            code,
            server::Events{
                {.change = server::Opened{.variant = *variant_, .start_fen = std::string(fen), .time_control = pace_}},
                {.change = server::Seated{color, player}},
                {.change = server::Seated{opposite(color), other}}},
            now_);
    }

    /// Joins a game by its code.
    void sit_as(Color color, std::string_view fen = test::start_fen, const proto::PlayerInfo& other = rival) {
        make_match(color, fen, other);
        type(":join K7M2QX\n");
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
    const Variant* variant_ = &Variant::standard;
    bool has_engine_ = true;
    Instant now_ = Instant() + std::chrono::hours(1);
    mutable Controller controller_;  ///< Looking at it moves its time on.
    std::deque<Outgoing> requests_;
    int bells_ = 0;
    bool has_exited_ = false;
    std::optional<SaveFile> saved_;
    std::optional<OpenFile> file_to_open_;
    std::optional<server::Match> match_;
};

}  // namespace chess::client
