#include "server/doors/lichess/routes/seeks.hpp"

#include <algorithm>
#include <set>

#include "common/json/writer.hpp"
#include "server/doors/lichess/routes/new_game.hpp"
#include "server/doors/lichess/shapes/replies.hpp"
#include "server/doors/lichess/shapes/terms.hpp"

namespace chess::server::lichess {
namespace {

/// The service ends a seek when any game of its player's starts, but for one by correspondence. So does the stream.
class RealTimeSeek final : public ApiTask {
public:
    RealTimeSeek(ApiCall& call, proto::Seek wish) : call_(call), wish_(std::move(wish)) {}

    void start() override {
        // The reply comes after the states of all the games that there are already.
        call_.ask(proto::Ping{}, [this](const proto::Done& /*reply*/) {
            is_seeking_ = true;
            call_.ask(wish_, [this](const proto::SeekReply& /*reply*/) {
                call_.begin_stream();
                call_.write("\n");
            });
        });
    }

    void on_event(const proto::Event& event) override {
        const auto* state = std::get_if<proto::State>(&event);
        if (state == nullptr || state->status != Status::active || state->days) return;
        if (under_way_.insert(state->game).second && is_seeking_) call_.end_stream();
    }

private:
    ApiCall& call_;
    proto::Seek wish_;
    std::set<GameCode> under_way_;
    bool is_seeking_ = false;
};

class CorrespondenceSeek final : public ApiTask {
public:
    CorrespondenceSeek(ApiCall& call, NewGameWish wish) : call_(call), wish_(std::move(wish)) {}

    void start() override { look_after(0); }

    void on_event(const proto::Event& event) override {
        if (const auto* page = std::get_if<proto::LobbyPage>(&event)) page_ = *page;
    }

private:
    static constexpr int most_pages = 10;

    void look_after(proto::EntryNumber number) {
        call_.ask(proto::LookAtLobby{.after = number}, [this](const proto::Done& /*reply*/) {
            const auto found = std::ranges::find_if(page_.entries, [this](const auto& entry) { return suits(entry); });
            if (found != page_.entries.end()) return take(*found);
            if (!page_.more || ++pages_ == most_pages) return invite();
            look_after(page_.entries.back().number);
        });
    }

    bool suits(const proto::LobbyEntry& entry) const {
        const proto::Seek kind{entry.clock, entry.variant.value_or(VariantName()), entry.rated, entry.days};
        if (kind != wish_.kind || entry.players.empty() || entry.players.front().bot) return false;
        return entry.game ||
               (wish_.color == proto::SeatChoice::random && entry.players.front().id != call_.player().id);
    }

    void take(const proto::LobbyEntry& entry) {
        const auto instead = [this](const Refusal& /*why*/) { invite(); };
        if (entry.game) {
            return call_.ask(
                proto::GetState{{*entry.game}}, [this](const proto::StateReply& reply) { join(reply.state); }, instead);
        }
        call_.ask(
            proto::AcceptSeek{entry.number}, [this](const proto::Done& /*reply*/) { name_newest_game(); }, instead);
    }

    /// The player's own invitation counts as this seek again.
    void join(const proto::State& game) {
        const bool is_own = proto::color_of(call_.player().id, game.seats, game.turn).has_value();
        const Color taken = game.seats.white ? Color::white : Color::black;
        const Color mine = is_own ? taken : opposite(taken);
        const bool has_color = wish_.color == proto::SeatChoice::random || name_of(wish_.color) == name_of(mine);
        if (!has_color || (initial_fen_of(game) && game.variant != Variant::chess960)) return invite();
        call_.ask(
            proto::Join{{game.game}}, [this](const proto::JoinReply& reply) { name(reply.game); },
            [this](const Refusal& /*why*/) { invite(); });
    }

    void invite() {
        const proto::Seek& kind = wish_.kind;
        const proto::Create request{
            .color = wish_.color, .variant = kind.variant, .is_private = false, .rated = kind.rated, .days = kind.days};
        call_.ask(request, [this](const proto::CreateReply& reply) { name(reply.game); });
    }

    void name_newest_game() {
        call_.ask(proto::GetOngoing{}, [this](const proto::Ongoing& ongoing) {
            const auto newest = std::ranges::max_element(ongoing.states, {}, &proto::State::opened_at);
            name(newest != ongoing.states.end() ? newest->game : GameCode());
        });
    }

    void name(const GameCode& game) { call_.answer(json::to_text(IdBody{game.str()})); }

    ApiCall& call_;
    NewGameWish wish_;
    proto::LobbyPage page_;
    int pages_ = 0;
};

}  // namespace

void seek_game(ApiCall& call) {
    const NewGameWish wish = NewGameWish::in_seek(call.parameters());
    if (!call.check_parameters()) return;
    if (wish.kind.days) return call.run<CorrespondenceSeek>(wish);
    call.run<RealTimeSeek>(wish.kind);
}

bool is_in_real_time(Parameters& parameters) {
    return !parameters.text("days");
}

}  // namespace chess::server::lichess
