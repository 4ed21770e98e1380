#include "server/doors/lichess/routes/challenges.hpp"

#include "common/json/writer.hpp"
#include "server/doors/lichess/routes/new_game.hpp"
#include "server/doors/lichess/shapes/challenges.hpp"
#include "server/doors/lichess/shapes/own_games.hpp"

namespace chess::server::lichess {
namespace {

ApiError no_such_challenge() {
    return {HttpStatus::not_found, "You have no open challenge with that id."};
}

/// For a request about a challenge, which may have been answered, or be someone else's.
ApiCall::OnRefusal as_missing_challenge(ApiCall& call, bool also_if_not_allowed = false) {
    return [&call, also_if_not_allowed](const Refusal& refusal) {
        const ErrorCode code = refusal.code;
        const bool is_missing = code == ErrorCode::not_a_player || code == ErrorCode::game_over ||
                                code == ErrorCode::game_full || (also_if_not_allowed && code == ErrorCode::not_allowed);
        call.refuse(is_missing ? no_such_challenge() : ApiError::of(refusal));
    };
}

std::string sent_challenge(const proto::State& game, proto::SeatChoice asked, const ApiCall& call) {
    ChallengeJson challenge = ChallengeJson::outgoing(game, call.player(), call.site());
    challenge.color = name_of(asked);
    return json::to_text(challenge);
}

class KeptChallenge final : public ApiTask {
public:
    KeptChallenge(ApiCall& call, proto::Challenge request) : call_(call), request_(std::move(request)) {}

    void start() override {
        call_.ask(request_, [this](const proto::CreateReply& reply) { game_ = reply.game; });
    }

    /// The game's first state follows the reply.
    void on_event(const proto::Event& event) override {
        const auto* state = std::get_if<proto::State>(&event);
        if (state == nullptr || state->game != game_) return;
        if (!call_.is_streaming()) {
            call_.begin_stream();
            call_.write_line(sent_challenge(*state, request_.color, call_));
        }
        if (state->status == Status::waiting) return;
        call_.write_line(json::to_text(DoneJson{challenge_status_of(*state)}));
        call_.end_stream();
    }

    void on_client_gone() override {
        if (game_) call_.relay(proto::Abort{{*game_}});
    }

private:
    ApiCall& call_;
    proto::Challenge request_;
    std::optional<GameCode> game_;
};

}  // namespace

void list_challenges(ApiCall& call) {
    call.ask(proto::GetOngoing{}, [&call](const proto::Ongoing& ongoing) {
        ChallengeListJson list;
        for (const proto::Challenged& challenge : ongoing.challenges)
            list.in.push_back(ChallengeJson::incoming(challenge, call.player(), call.site()));
        for (const proto::State& game : ongoing.states) {
            if (game.challenged) list.out.push_back(ChallengeJson::outgoing(game, call.player(), call.site()));
        }
        call.answer(json::to_text(list));
    });
}

void challenge_computer(ApiCall& call) {
    using proto::PlayComputer;
    const auto level = call.parameters().integer("level", PlayComputer::lowest_level, PlayComputer::highest_level);
    if (!level) call.parameters().expect("level", "given");
    const NewGameWish wish = NewGameWish::in_challenge(call.parameters());
    if (!call.check_parameters() || !level) return;
    const PlayComputer request{
        .level = *level, .color = wish.color, .clock = wish.kind.clock, .variant = wish.kind.variant, .fen = wish.fen};
    call.ask(request, [&call](const proto::CreateReply& created) {
        call.ask(proto::GetState{{created.game}}, [&call](const proto::StateReply& reply) {
            call.answer(json::to_text(NewGameJson::of(reply.state, call.player().id)), HttpStatus::created);
        });
    });
}

void challenge_player(ApiCall& call) {
    const NewGameWish wish = NewGameWish::in_challenge(call.parameters());
    const proto::Challenge request{
        .name = call.parameters().text("name").value_or(""), .kind = wish.kind, .color = wish.color, .fen = wish.fen};
    // Lichess's path for a challenge to anyone. It is nobody's name there.
    if (request.name == "open") return call.refuse(not_covered(call.request()));
    if (!call.check_parameters()) return;
    if (is_kept_alive(call.parameters())) return call.run<KeptChallenge>(request);
    call.ask(request, [&call, color = wish.color](const proto::CreateReply& created) {
        call.ask(proto::GetState{{created.game}}, [&call, color](const proto::StateReply& reply) {
            call.answer(sent_challenge(reply.state, color, call));
        });
    });
}

bool is_kept_alive(Parameters& parameters) {
    return parameters.flag("keepAliveStream").value_or(false);
}

void accept_challenge(ApiCall& call) {
    call.ask(proto::GetState{{call.game()}}, [&call](const proto::StateReply& reply) {
        const proto::State& game = reply.state;
        const PlayerInfo& player = call.player();
        const bool is_own = proto::color_of(player.id, game.seats, game.turn).has_value();
        if (game.status != Status::waiting || is_own || (player.bot && !game.challenged))
            return call.refuse(no_such_challenge());
        call.relay(proto::Join{{game.game}}, as_missing_challenge(call));
    });
}

void decline_challenge(ApiCall& call) {
    const auto reason = decline_reason_with_key(call.parameters().text("reason").value_or(""));
    call.relay(proto::DeclineChallenge{.game = call.game(), .reason = reason}, as_missing_challenge(call, true));
}

void cancel_challenge(ApiCall& call) {
    call.ask(proto::GetState{{call.game()}}, [&call](const proto::StateReply& reply) {
        // A token that may only challenge must not abort the games that came about otherwise.
        if (reply.state.from_seek || reply.state.tournament) return call.refuse(no_such_challenge());
        call.relay(proto::Abort{{reply.state.game}}, as_missing_challenge(call));
    });
}

}  // namespace chess::server::lichess
