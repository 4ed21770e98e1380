#include "client/lichess/adapter/account.hpp"

#include <fmt/format.h>

#include "client/lichess/api/calls.hpp"
#include "common/base/overloaded.hpp"
#include "common/variants/built_in.hpp"

namespace chess::client::lichess {
namespace {

proto::HelloReply welcome_for(const proto::PlayerInfo& player) {
    proto::HelloReply welcome{.player = player, .features = {"computer", "correspondence", "history"}};
    for (const Variant* variant : built_in_variants()) {
        if (key_of(*variant)) welcome.variants.emplace_back(variant->name());
    }
    return welcome;
}

}  // namespace

void Account::handle(const proto::Hello& /*hello*/, const Answer<proto::HelloReply>& answer) {
    ask_who(answer);
}

void Account::handle(const proto::LogOut& /*request*/, const Answer<proto::Done>& /*answer*/) const {
    wiring_.outlet.end({Ending::Cause::logged_out, ""});
}

void Account::handle(const proto::Mute& request, const Answer<proto::Done>& answer) const {
    wiring_.memory.is_muted = request.muted;
    answer.accept();
}

void Account::ask_who(const Answer<proto::HelloReply>& answer) {
    const auto on_body = [this, answer](const std::string& body) {
        const auto profile = read_user(body);
        if (!profile) return wiring_.outlet.end({Ending::Cause::lost, wiring_.api.unreadable().message});
        me_ = profile->player;
        if (!me_.bot) return ask_for_games(answer);
        wiring_.outlet.end(
            {Ending::Cause::unfit, fmt::format("{} is a bot's account, which no person may play.", me_.name)});
    };
    wiring_.api.ask(calls::account(), on_body, retrying([this, answer] { ask_who(answer); }));
}

void Account::ask_for_games(const Answer<proto::HelloReply>& answer) {
    const auto on_body = [this, answer](const std::string& body) {
        const auto games = read_playing(body);
        if (!games) return wiring_.outlet.end({Ending::Cause::lost, wiring_.api.unreadable().message});
        answer.accept(welcome_for(me_));
        open_events();
        games_.begin(*games);
    };
    wiring_.api.ask(calls::playing(), on_body, retrying([this, answer] { ask_for_games(answer); }));
}

void Account::open_events() {
    const auto on_end = [this](const HttpFailure* failure) {
        wiring_.api.lose(failure != nullptr ? *failure : HttpFailure{"it has closed the stream of your events"});
    };
    events_ = std::make_unique<Stream>(wiring_.api, calls::event_stream(),
                                       Stream::Handlers{.on_line = std::bind_front(&Account::on_event, this),
                                                        .on_end = on_end,
                                                        .on_refused = retrying([this] { open_events(); })});
}

void Account::on_event(std::string_view line) {
    std::visit(
        Overloaded{
            [](std::monostate /*unknown*/) {},
            [this](const GameStarted& game) {
                challenges_.on_started(game.id);
                if (games_.on_started(game)) seeker_.on_started(game);
            },
            [this](const GameFinished& game) { games_.on_finished(game); },
            [this](const ChallengeOpened& challenge) { challenges_.on_opened(challenge); },
            [this](const ChallengeCanceled& challenge) { challenges_.on_closed(challenge, ChallengeEnd::canceled); },
            [this](const ChallengeDeclined& challenge) { challenges_.on_closed(challenge, ChallengeEnd::declined); },
        },
        read_account_event(line));
}

OnRefused Account::retrying(std::function<void()> step) {
    return [this, again = std::move(step)](const proto::Error& refusal) {
        if (refusal.code == proto::ErrorCode::not_allowed)
            return wiring_.outlet.end({Ending::Cause::unfit, refusal.message});
        if (refusal.code != proto::ErrorCode::rate_limited)
            return wiring_.outlet.end({Ending::Cause::lost, refusal.message});
        retry_ = wiring_.api.outside().after(wiring_.api.pause_left(), again);
    };
}

}  // namespace chess::client::lichess
