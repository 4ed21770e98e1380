#include "client/core/game_switcher.hpp"

#include "client/core/context.hpp"

namespace chess::client {

bool GameSwitcher::join(const proto::GameCode& game) {
    return context_.send(proto::Join{game}, {[this](const auto& reply) { open(reply.game); },
                                             std::bind_front(&GameSwitcher::on_refused, this)});
}

bool GameSwitcher::watch(const proto::GameCode& game) {
    return context_.send(proto::Watch{game},
                         {[this, game](const auto&) { open(game); }, std::bind_front(&GameSwitcher::on_refused, this)});
}

bool GameSwitcher::create(const proto::Create& game) {
    return context_.send(game, {[this](const auto& reply) { open(reply.game); }});
}

bool GameSwitcher::play_computer(const proto::PlayComputer& game) {
    return context_.send(
        game, {[this](const auto& reply) { open(reply.game); }, std::bind_front(&GameSwitcher::on_refused, this)});
}

bool GameSwitcher::challenge(const proto::Challenge& challenge) {
    return context_.send(challenge, {[this](const auto& reply) { open(reply.game); }});
}

void GameSwitcher::start_by(const proto::AcceptSeek& request) {
    expects_start_ = context_.send(request, {.on_refused = std::bind_front(&GameSwitcher::on_refused, this)});
}

void GameSwitcher::start_by(const proto::Accept& rematch) {
    expects_start_ = context_.send(rematch, {.on_refused = std::bind_front(&GameSwitcher::on_refused, this)});
}

void GameSwitcher::on_event(const proto::Notice& event) {
    if (const auto* state = std::get_if<proto::State>(&event)) on_state(*state);
    if (const auto* presence = std::get_if<proto::Presence>(&event);
        presence != nullptr && newest_ && newest_->code() == presence->game)
        newest_->set_absences(presence->away, context_.now());
}

void GameSwitcher::on_link(LinkChange change) {
    if (change == LinkChange::welcomed) forget();
    if (change == LinkChange::caught_up) on_caught_up();
}

void GameSwitcher::forget() {
    mine_.clear();
    wanted_.reset();
    expects_start_ = false;
    context_.inbox().clear();
}

void GameSwitcher::on_state(const proto::State& state) {
    Session& session = context_.session();
    const bool has_just_started = mine_.note(state, session.me().id) && !session.is_catching_up();
    if (!session.is_catching_up()) session.set_engagement(mine_.engagement());
    if (const OpenGame* open = context_.screens().open_game(); open != nullptr && open->code() == state.game) return;
    if (!state.moves) {
        if (newest_ && newest_->code() == state.game && !newest_->update(state, context_.now())) newest_.reset();
        return;
    }
    auto game = KnownGame::from(state, context_.now());
    if (!game) return;
    const OpenGame& newest = newest_.emplace(std::move(*game), session.me().id);
    if (wanted_ == state.game) return open(state.game);
    // A game that the player has just asked for is no news, and the reply will open it.
    if (has_just_started &&
        !session.requests().has_any_of<proto::Join, proto::Create, proto::PlayComputer, proto::Challenge>())
        on_game_started(newest);
}

void GameSwitcher::on_game_started(const OpenGame& started) {
    const proto::GameCode& code = started.code();
    if (expects_start_ && context_.session().is_offline()) return open(code);
    if (context_.session().is_offline()) return;
    context_.ring();
    // A clock will not wait, but nobody is taken from a game that they are playing.
    if (expects_start_ || context_.screens().any(&Screen::is_seeking) ||
        (started.game().time_control() && !context_.is_playing()))
        return open(code);
    context_.inbox().tell_of_start(code, started.game().name_of(opposite(started.own_color().value_or(Color::white))));
}

void GameSwitcher::on_caught_up() {
    Session& session = context_.session();
    session.set_engagement(mine_.engagement());
    const Destination destination = std::exchange(destination_, {});
    const bool may_resume =
        !session.is_offline() && (std::exchange(is_first_visit_, false) || context_.screens().any(&Screen::is_seeking));
    if (const auto* joining = std::get_if<proto::Join>(&destination)) {
        insists_ = join(joining->game);
    } else if (const auto* watching = std::get_if<proto::Watch>(&destination)) {
        insists_ = watch(watching->game);
    } else if (const auto* game = std::get_if<proto::Create>(&destination)) {
        create(*game);
    } else if (const auto* computer = std::get_if<proto::PlayComputer>(&destination)) {
        if (!session.has_feature("computer"))
            return context_.fail(
                "No engine was found here, and the server has none. Install Stockfish, or give --engine.");
        insists_ = play_computer(*computer);
    } else if (const auto timed_game = mine_.timed_game_under_way(); timed_game && may_resume) {
        join(*timed_game);
    }
}

void GameSwitcher::open(const proto::GameCode& game) {
    ScreenStack& screens = context_.screens();
    insists_ = expects_start_ = false;
    wanted_.reset();
    if (const Screen* screen = screens.game_screen(); screen != nullptr && screen->chosen_game() == game)
        return screens.raise(*screen);
    if (!newest_ || newest_->code() != game) {
        wanted_ = game;
        return;
    }
    screens.clear(newest_->game().is_finished() ? Screen::Lifetime::until_replaced : Screen::Lifetime::behind_replays);
    if (context_.message().is_warning) context_.say("");
    context_.inbox().on_opened(game);
    screens.push(context_.features().game(context_, std::move(*newest_)));
    newest_.reset();
}

void GameSwitcher::on_refused(const proto::Error& refusal) {
    expects_start_ = false;
    if (std::exchange(insists_, false) && context_.is_text_mode()) context_.fail(text::printable(refusal.message));
    context_.warn(refusal.message);
}

}  // namespace chess::client
