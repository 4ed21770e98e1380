#include "server/doors/lichess/streams/game_stream.hpp"

#include "common/json/writer.hpp"
#include "server/doors/lichess/shapes/game_lines.hpp"
#include "server/doors/lichess/streams/followed_game.hpp"

namespace chess::server::lichess {
namespace {

/// The session is told of an unfinished game unasked. It asks all the same, for one that is over or not the player's.
class GameStream final : public ApiTask {
public:
    explicit GameStream(ApiCall& call) : call_(call), code_(call.game()) {}

    void start() override {
        call_.ask(proto::GetState{{code_}}, [this](const proto::StateReply& reply) { begin(reply.state); });
    }

    void on_event(const proto::Event& event) override {
        if (const auto* state = std::get_if<proto::State>(&event); state != nullptr && state->game == code_)
            on_state(*state);
        if (const auto* presence = std::get_if<proto::Presence>(&event); presence != nullptr && presence->game == code_)
            on_presence(*presence);
        if (const auto* said = std::get_if<proto::Said>(&event); said != nullptr && said->game == code_)
            call_.write_line(json::to_text(ChatLineJson::of(*said)));
    }

private:
    void begin(const proto::State& asked) {
        const proto::State& game = follow(asked);
        const auto color = proto::color_of(call_.player().id, game.seats, game.turn);
        if (!color || !game.seats.white || !game.seats.black)
            return call_.refuse({HttpStatus::not_found, "You have no game with that id that has begun."});
        opponent_ = opposite(*color);
        call_.begin_stream();
        call_.write_line(json::to_text(GameFullJson::of(game)));
        if (game.status == Status::finished) return call_.end_stream();
        on_presence(presence_);
    }

    const proto::State& follow(const proto::State& state) {
        if (!game_) return game_.emplace(state).state();
        game_->update(state);
        return game_->state();
    }

    void on_state(const proto::State& state) {
        if (!game_ && !FollowedGame::is_full(state)) return;
        const proto::State& game = follow(state);
        if (!call_.is_streaming()) return;
        call_.write_line(json::to_text(GameStateJson::of(game)));
        if (game.status == Status::finished) call_.end_stream();
    }

    void on_presence(const proto::Presence& presence) {
        presence_ = presence;
        if (!call_.is_streaming()) return;
        const OpponentGoneJson line = OpponentGoneJson::of(presence, opponent_);
        if (std::exchange(is_opponent_gone_, line.gone) || line.gone) call_.write_line(json::to_text(line));
    }

    ApiCall& call_;
    GameCode code_;
    std::optional<FollowedGame> game_;
    proto::Presence presence_;
    Color opponent_ = Color::black;
    bool is_opponent_gone_ = false;
};

}  // namespace

void stream_game(ApiCall& call) {
    call.run<GameStream>();
}

}  // namespace chess::server::lichess
