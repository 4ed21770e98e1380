#include "server/doors/lichess/streams/event_stream.hpp"

#include "common/json/writer.hpp"
#include "server/doors/lichess/shapes/challenges.hpp"
#include "server/doors/lichess/shapes/own_games.hpp"
#include "server/doors/lichess/streams/followed_game.hpp"

namespace chess::server::lichess {
namespace {

class EventStream final : public ApiTask {
public:
    explicit EventStream(ApiCall& call) : call_(call), streams_(call.context().event_streams), token_(call.token()) {}
    EventStream(const EventStream&) = delete;
    EventStream& operator=(const EventStream&) = delete;

    ~EventStream() override {
        const auto own = streams_.find(token_);
        if (own != streams_.end() && own->second == &call_) streams_.erase(own);
    }

    void start() override {
        // The new session has said hello by now, so the player is never away in between.
        if (ApiCall* earlier = std::exchange(streams_[token_], &call_)) earlier->end_stream();
        call_.begin_stream();
        call_.write("\n");  // Some clients and proxies show nothing of a response until its body has begun.
    }

    void on_event(const proto::Event& event) override {
        if (const auto* state = std::get_if<proto::State>(&event)) on_state(*state);
        if (const auto* challenge = std::get_if<proto::Challenged>(&event))
            tell_of(ChallengeJson::incoming(*challenge, call_.player(), call_.site()));
    }

private:
    void on_state(const proto::State& state) {
        const auto known = games_.find(state.game);
        if (known == games_.end()) {
            if (!FollowedGame::is_full(state) || state.status == Status::finished) return;
            games_.emplace(state.game, FollowedGame(state));
            return on_new_status(state);
        }
        const Status before = known->second.state().status;
        if (!known->second.update(state) || state.status == before) return;
        on_new_status(known->second.state());
        if (state.status == Status::finished) games_.erase(known);
    }

    void on_new_status(const proto::State& game) {
        if (game.challenged) return tell_of(ChallengeJson::outgoing(game, call_.player(), call_.site()));
        if (!game.seats.white || !game.seats.black) return;  // An invitation, for which Lichess has no event.
        if (game.status == Status::active) return tell_of("gameStart", game, {});
        if (!game.rated) return tell_of("gameFinish", game, {});
        call_.ask(
            proto::GetSummary{{game.game}},
            [this, game](const proto::SummaryReply& reply) { tell_of("gameFinish", game, reply.summary.changes); },
            [this, game](const Refusal& /*why*/) { tell_of("gameFinish", game, {}); });
    }

    void tell_of(const ChallengeJson& challenge) {
        if (const auto event = ChallengeEventJson::of(challenge)) call_.write_line(json::to_text(*event));
    }

    void tell_of(std::string_view type, const proto::State& game, const std::vector<proto::RatingChange>& changes) {
        call_.write_line(json::to_text(GameEventJson{type, OwnGameJson::in_event(game, call_.player().id, changes)}));
    }

    ApiCall& call_;
    std::map<proto::Token, ApiCall*>& streams_;
    proto::Token token_;
    std::map<GameCode, FollowedGame> games_;  ///< The player's unfinished ones.
};

}  // namespace

void stream_events(ApiCall& call) {
    call.run<EventStream>();
}

}  // namespace chess::server::lichess
