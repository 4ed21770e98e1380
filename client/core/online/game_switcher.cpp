#include "client/core/online/game_switcher.hpp"

#include <fmt/format.h>

#include "client/core/context.hpp"

namespace chess::client {

std::optional<proto::GameCode> GameSwitcher::next_slow_game() const {
    const OpenGame* shown = context_.screens().open_game();
    for (const MyGames::Entry& game : mine_.by_correspondence()) {
        if (game.my_turn && (shown == nullptr || shown->code() != game.code)) return game.code;
    }
    return std::nullopt;
}

bool GameSwitcher::join(const proto::GameCode& game) {
    return context_.send(proto::Join{game}, {[this](const auto& reply) { open(reply.game); },
                                             std::bind_front(&GameSwitcher::on_refused, this)});
}

bool GameSwitcher::watch(const proto::GameCode& game) {
    return context_.send(proto::Watch{game},
                         {[this, game](const auto&) { open(game); }, std::bind_front(&GameSwitcher::on_refused, this)});
}

bool GameSwitcher::watch_player(const std::string& name) {
    return context_.send(proto::WatchPlayer{name}, {[this](const auto& reply) { open(reply.game); }});
}

bool GameSwitcher::watch_either(const std::string& word) {
    const proto::GameCode game(word);
    const auto try_as_name = [this, word](const proto::Error& as_code) {
        if (as_code.code != proto::ErrorCode::no_such_game) return context_.warn(as_code.message);
        context_.send(proto::WatchPlayer{word}, {[this](const auto& reply) { open(reply.game); },
                                                 [this, as_code](const auto& as_name) {
                                                     context_.warn(as_code.message + " " + as_name.message);
                                                 }});
    };
    return context_.send(proto::Watch{game}, {[this, game](const auto&) { open(game); }, try_as_name});
}

bool GameSwitcher::create(const proto::Create& game) {
    return has_variant(game.variant) && context_.send(game, {[this](const auto& reply) { open(reply.game); }});
}

bool GameSwitcher::play_computer(const proto::PlayComputer& game) {
    return has_variant(game.variant) && context_.send(game, {[this](const auto& reply) { open(reply.game); },
                                                             std::bind_front(&GameSwitcher::on_refused, this)});
}

bool GameSwitcher::challenge(const proto::Challenge& challenge) {
    return has_variant(challenge.kind.variant) &&
           context_.send(challenge, {[this](const auto& reply) { open(reply.game); }});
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
    begun_.clear();
    wanted_.reset();
    expects_start_ = false;
    context_.inbox().clear();
}

void GameSwitcher::on_state(const proto::State& state) {
    Session& session = context_.session();
    const bool awaited_move = mine_.awaits_opponent_in(state.game);
    const bool has_just_started = note(state);
    if (!session.is_catching_up()) session.set_engagement(mine_.engagement());
    if (const OpenGame* open = context_.screens().open_game(); open != nullptr && open->code() == state.game) return;
    if (awaited_move || (!state.moves && !session.is_catching_up())) tell_of_slow_move(state);
    if (!state.moves) {
        if (newest_ && newest_->code() == state.game && !newest_->update(state, context_.now())) newest_.reset();
        return;
    }
    auto game = KnownGame::from(state, context_.now());
    if (!game) return turn_down(state.game, game.error());
    if (unreadable_ && unreadable_->game == state.game) unreadable_.reset();
    const OpenGame& newest = newest_.emplace(std::move(*game), session.me().id);
    if (wanted_ == state.game) return open(state.game);
    if (has_just_started && newest.game().tournament()) return open_tournament_game(newest);
    // A game that the player has just asked for is no news, and the reply will open it.
    if (has_just_started &&
        !session.requests().has_any_of<proto::Join, proto::Create, proto::PlayComputer, proto::Challenge>())
        on_game_started(newest);
}

bool GameSwitcher::note(const proto::State& state) {
    const Session& session = context_.session();
    if (mine_.note(state, session.me().id, context_.now()) && !session.is_catching_up()) begun_.insert(state.game);
    if (state.status == proto::Status::finished) begun_.erase(state.game);
    return state.moves && begun_.erase(state.game) > 0;
}

void GameSwitcher::turn_down(const proto::GameCode& game, const std::string& cause) {
    const std::string message = fmt::format("Game {} cannot be shown. {}", game.str(), cause);
    unreadable_ = {.game = game, .message = message};
    if (wanted_ == game) return open(game);
    // The reply to a request for it will say so.
    if (!context_.session().requests().has_any_of<proto::Join, proto::Watch>()) context_.warn(message);
}

bool GameSwitcher::has_variant(const proto::VariantName& variant) {
    return context_.check(context_.variants().obstacle_to(variant));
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

void GameSwitcher::open_tournament_game(const OpenGame& started) {
    const OpenGame* shown = context_.screens().open_game();
    const bool is_busy = shown != nullptr && context_.is_playing();
    // Not to come is to forfeit, so only a game of another tournament holds the player.
    if (is_busy && shown->game().tournament()) return on_game_started(started);
    if (is_busy)
        context_.notices().post(fmt::format("Your game {0} goes on. To return to it: join {0}", shown->code().str()));
    context_.ring();
    open(proto::GameCode(started.code()));
}

void GameSwitcher::tell_of_slow_move(const proto::State& state) {
    const bool is_my_turn = color_in(state, context_.session().me().id) == state.turn;
    if (!state.days || state.status != proto::Status::active || !is_my_turn || context_.is_playing()) return;
    const std::string opponent = state.seats[opposite(state.turn)].value_or(proto::PlayerInfo()).name;
    context_.say(text::printable(
        fmt::format("It is your move against {}, in correspondence game {}.", opponent, state.game.str())));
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
        if (!session.has_feature("computer")) return play_computer_offline(*computer);
        insists_ = play_computer(*computer);
    } else if (const auto paired = mine_.tournament_game()) {
        // It may have begun while the connection was down.
        const OpenGame* shown = context_.screens().open_game();
        const bool is_at_one = shown != nullptr && shown->is_playing() && shown->game().tournament();
        if (!is_at_one && join(*paired)) context_.ring();
    } else if (const auto timed_game = mine_.timed_game_under_way(); timed_game && may_resume) {
        join(*timed_game);
    }
}

void GameSwitcher::play_computer_offline(const proto::PlayComputer& game) {
    if (!context_.session().move_to(ServerKind::offline)) return;
    context_.options().level = Level(game.level);
    head_for(proto::Create{.color = game.color, .clock = game.clock, .variant = game.variant, .fen = game.fen});
}

void GameSwitcher::open(const proto::GameCode& game) {
    ScreenStack& screens = context_.screens();
    if (unreadable_ && unreadable_->game == game) {
        wanted_.reset();
        return on_refused({proto::ErrorCode::unsupported_variant, unreadable_->message});
    }
    expects_start_ = false;
    wanted_.reset();
    const bool insisted = std::exchange(insists_, false);
    if (const Screen* screen = screens.game_screen(); screen != nullptr && screen->chosen_game() == game)
        return screens.raise(*screen);
    if (!newest_ || newest_->code() != game) {
        wanted_ = game;
        insists_ = insisted;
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
