#include "client/screens/home/ways_to_play.hpp"

#include <string>

#include <fmt/format.h>

#include "client/core/dialogs/prompt.hpp"
#include "client/core/online/game_link.hpp"
#include "client/core/stack/board_screen.hpp"
#include "common/notation/fen.hpp"

namespace chess::client {

namespace {

using proto::SeatChoice;

/// The rules are null if nothing is known of them but the name.
bool is_playable_offline(const Context& context, const Variant* rules) {
    return rules == nullptr || context.variants().is_playable_offline(*rules);
}

const Variant* chosen_rules(const Context& context) {
    return context.variants().find(context.options().variant);
}

void start_offline(Context& context, const proto::Create& game, const Variant* rules) {
    if (!is_playable_offline(context, rules))
        return context.warn(
            fmt::format("To play {} offline, start with a --variants-file that has it.", rules->title()));
    if (!context.session().move_to(ServerKind::offline)) return;
    context.options().last_used_pace = context.options().pace;
    if (!context.session().is_online()) return context.games().head_for(game);
    context.games().create(game);
}

/// Offline if this machine has an engine and the variant, since only there may it give hints too.
void start_against_computer(Context& context, const proto::Create& game, const Variant* rules) {
    const bool server_can =
        context.session().offers("computer") && rules != nullptr && context.variants().is_on_offer(*rules);
    const bool server_should = context.uses_servers_computer() || !is_playable_offline(context, rules);
    if (!server_can || !server_should) return start_offline(context, game, rules);
    if (!context.make_way()) return;
    context.options().last_used_pace = context.options().pace;
    context.games().play_computer({.level = context.options().level.number(),
                                   .color = game.color,
                                   .clock = game.clock,
                                   .variant = game.variant,
                                   .fen = game.fen});
}

void play_computer(Context& context, const std::string& level) {
    Settings chosen = context.settings();
    if (!level.empty() && find_setting("level")->set(chosen, level)) return context.warn("The levels are 1 to 8.");
    GameOptions& options = context.options();
    options.level = chosen.level;
    start_against_computer(context, {.color = options.single_seat(), .clock = options.pace, .variant = options.variant},
                           chosen_rules(context));
}

void play_at_one_keyboard(Context& context) {
    start_offline(context,
                  {.color = SeatChoice::both, .clock = context.options().pace, .variant = context.options().variant},
                  chosen_rules(context));
}

void play_on(BoardScreen& screen) {
    Context& context = screen.context();
    const Position position = screen.shown_position();
    if (!context.check_engine_is_fair()) return;
    if (const auto outcome = Game(position).outcome())
        return context.warn(fmt::format("Nothing is left to play here. {}.", describe(*outcome, position.variant())));
    context.options().level = context.settings().level;
    start_against_computer(context,
                           {.color = position.turn() == Color::white ? SeatChoice::white : SeatChoice::black,
                            .variant = position.variant(),
                            .fen = to_fen(position)},
                           &position.variant());
}

void create_game(Context& context, const std::string& pace) {
    if (!context.choose_pace(pace)) return;
    if (context.session().is_offline()) return play_computer(context, "");
    if (!context.make_way()) return;
    GameOptions& options = context.options();
    options.last_used_pace = options.pace;
    const proto::Seek wish = context.wish();
    const bool is_rated = wish.rated && options.seat != SeatChoice::both;
    context.games().create({.color = options.seat,
                            .clock = wish.clock,
                            .variant = wish.variant,
                            .is_private = !is_rated || context.settings().keeps_private,
                            .rated = is_rated,
                            .days = wish.days});
}

void challenge_player(Context& context, const std::string& name) {
    const auto challenge = [&context](const std::string& whom) {
        context.options().last_used_pace = context.options().pace;
        return context.games().challenge(
            {.name = whom,
             .kind = context.wish(),
             .color = context.options().single_seat(),
             .is_private = !context.session().me().account || context.settings().keeps_private});
    };
    if (name.empty() && context.is_text_mode()) return context.warn("Type it as: challenge NAME");
    if (name.empty()) return ask_for_line(context, "Name of the player to challenge: ", challenge);
    challenge(name);
}

/// A code, or the one in a link to this server. Otherwise it tells the player what is wrong.
std::optional<proto::GameCode> game_named(Context& context, const std::string& typed) {
    if (!GameLink::is_meant(typed)) return proto::GameCode(typed);
    const auto link = GameLink::parse(typed);
    if (!link || !link->game) {
        context.warn("A game's link ends in /g/ and its code.");
        return std::nullopt;
    }
    const Session& session = context.session();
    const auto connected = proto::Address::parse(session.server());
    const auto page = GameLink::parse(session.invite().value_or(proto::Invite()).link.value_or(""));
    const std::string wanted = link->server.key();
    if ((connected && connected->key() == wanted) || (page && page->server.key() == wanted)) return link->game;
    context.warn(fmt::format("That game is on another server. Run: chess-client {} --join {}",
                             text::for_shell(link->server.str()), link->game->str()));
    return std::nullopt;
}

/// Goes to that server's home screen, or as near to it as unsaved work allows.
void go_to_server(Context& context, ServerKind kind) {
    if (!context.session().move_to(kind)) return;
    for (const Screen* screen : context.screens().all()) {
        if (screen->has_unsaved_work()) {
            context.say("The home screen is behind this review, which is not saved.");
        } else if (screen != context.screens().all().front()) {
            context.screens().close(*screen);
        }
    }
}

void tell_of_games(Context& context) {
    std::string lines;
    for (const MyGames::Entry& game : context.games().mine().sorted())
        lines += fmt::format("{}: {}, {}.\n", game.code.str(), game.title(), game.turn());
    context.say(lines.empty() ? "You have no unfinished games." : lines);
}

}  // namespace

bool join_game(Context& context, const std::string& typed) {
    const auto game = game_named(context, typed);
    return game && context.games().join(*game);
}

bool watch_game(Context& context, const std::string& typed) {
    // A server limits wrong codes, so a name that can be none is not tried as one.
    constexpr std::size_t code_length = 6;
    if (context.session().offers(feature::watch_player) && !GameLink::is_meant(typed))
        return typed.size() == code_length ? context.games().watch_either(typed) : context.games().watch_player(typed);
    const auto game = game_named(context, typed);
    return game && context.games().watch(*game);
}

void add_ways_to_play(CommandTable& commands) {
    commands.add_everywhere({
        {"create [5+3]", {}, "Create a game for a friend", create_game, proto::Create::type},
        {"join CODE", {}, "Join a game, or return to one", join_game},
        {"watch CODE", {}, "Watch a game, or a player by name", watch_game, proto::WatchPlayer::type},
        {"challenge [NAME]", {}, "Challenge a player", challenge_player},
        {"games", {}, "Say your unfinished games", tell_of_games},
        {"computer [LEVEL]", {}, "Play the computer, at level 1 to 8", play_computer},
        {"local", {}, "Play two at one keyboard", play_at_one_keyboard},
        {"offline",
         {},
         "Go to your offline games",
         [](Context& context) { go_to_server(context, ServerKind::offline); }},
        {"online", {}, "Go back to the server", [](Context& context) { go_to_server(context, ServerKind::online); }},
    });
    commands.add<BoardScreen>("at a board", {{"play-on", {key('g')}, "Play from here against the computer", play_on}});
}

}  // namespace chess::client
