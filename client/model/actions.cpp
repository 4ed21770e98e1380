#include "client/model/actions.hpp"

#include <algorithm>

namespace chess::client {

std::span<const Binding> bindings() {
    static const std::vector<Binding> table{
        {Action::up, {Key::up, key('k')}, "", "Cursor up"},
        {Action::down, {Key::down, key('j')}, "", "Cursor down"},
        {Action::left, {Key::left, key('h')}, "", "Cursor left"},
        {Action::right, {Key::right, key('l')}, "", "Cursor right"},
        {Action::next, {Key::tab}, "", "Next piece that can move, or target"},
        {Action::previous, {Key::back_tab}, "", "The one before"},
        {Action::select, {Key::enter, key(' ')}, "", "Pick a piece up, or put it down"},
        {Action::cancel, {Key::escape}, "cancel", "Let go; cancel a premove or a seek"},
        {Action::type, {key(':')}, "", "Type a move or a command"},
        {Action::flip, {key('f')}, "flip", "Turn the board round"},
        {Action::back, {key(','), Key::page_up}, "back", "Look one move back"},
        {Action::forward, {key('.'), Key::page_down}, "forward", "Look one move on"},
        {Action::start, {Key::home}, "start", "Look at the start"},
        {Action::present, {Key::end}, "present", "Return to the present"},
        {Action::draw, {key('d')}, "draw", "Offer a draw"},
        {Action::takeback, {key('t'), key('u')}, "takeback", "Ask to take back your move"},
        {Action::accept, {key('y')}, "accept", "Accept an offer or a challenge"},
        {Action::decline, {key('n')}, "decline", "Decline it"},
        {Action::abort, {key('a')}, "abort", "Abort, before both have moved"},
        {Action::resign, {key('r')}, "resign", "Resign"},
        {Action::claim_win, {key('w')}, "claim-win", "Win against an absent opponent"},
        {Action::claim_draw, {key('=')}, "claim-draw", "Draw against an absent opponent"},
        {Action::rematch, {key('m')}, "rematch", "Offer a rematch"},
        {Action::board, {}, "board", "Print the board, in text mode"},
        {Action::pieces, {}, "pieces", "Say where each piece stands"},
        {Action::clocks, {}, "clocks", "Say the time left"},
        {Action::moves, {}, "moves", "Say the moves so far"},
        {Action::games, {}, "games", "Say your unfinished games"},
        {Action::chat, {key('c')}, "say", "Chat in this game", "TEXT"},
        {Action::mute, {}, "mute", "Turn others' chat off, or on again"},
        {Action::lobby, {key('o')}, "lobby", "List seeks, games or players", "[LIST]"},
        {Action::pick, {}, "pick", "Take that row of a list", "N"},
        {Action::play, {key('p')}, "play", "Look for an opponent", "[5+3]"},
        {Action::create, {}, "create", "Create a game for a friend", "[5+3]"},
        {Action::join, {}, "join", "Join a game, or return to one", "CODE"},
        {Action::watch, {}, "watch", "Watch a game", "CODE"},
        {Action::challenge, {}, "challenge", "Challenge a player", "[NAME]"},
        {Action::profile, {}, "profile", "Show your ratings, or another's", "[NAME]"},
        {Action::leaderboard, {}, "leaders", "List the best: blitz, rapid and so on", "[KIND]"},
        {Action::history, {}, "history", "List your finished games", "[more]"},
        {Action::save, {key('S')}, "save", "Save this game as PGN", "[FILE]"},
        {Action::save_all, {}, "save-all", "Save all your finished games", "[FILE]"},
        {Action::sign_up, {}, "register", "Make an account, and keep your games"},
        {Action::log_in, {}, "login", "Log in"},
        {Action::log_out, {}, "logout", "Log out on this machine"},
        {Action::password, {}, "password", "Change your password"},
        {Action::computer, {}, "computer", "Play the computer, at level 1 to 8", "[LEVEL]"},
        {Action::local, {}, "local", "Play two at one keyboard"},
        {Action::offline, {}, "offline", "Go to your offline games"},
        {Action::online, {}, "online", "Go back to the server"},
        {Action::bot, {key('b')}, "bot", "Stop waiting, and play an engine"},
        {Action::hint, {key('H')}, "hint", "Ask for a good move, offline"},
        {Action::engine, {key('e')}, "engine", "Analyse the position, or stop"},
        {Action::analyse, {key('A')}, "analyse", "Analyse the whole game, or stop"},
        {Action::next_mistake, {key(']')}, "next-mistake", "Go to the next marked move"},
        {Action::previous_mistake, {key('[')}, "last-mistake", "Go to the one before"},
        {Action::play_on, {key('g')}, "play-on", "Play from here against the computer"},
        {Action::review, {}, "review", "Open a PGN file", "FILE"},
        {Action::search, {key('/')}, "search", "Search its games", "[WORDS]"},
        {Action::settings, {key('s')}, "settings", "Show the settings"},
        {Action::set, {}, "set", "Change a setting", "KEY VALUE"},
        {Action::help, {key('?')}, "help", "List the keys and commands"},
        {Action::leave, {key('q')}, "leave", "Leave the board, or the program"},
        {Action::quit, {}, "quit", "Leave the program"},
    };
    return table;
}

const Binding& binding_of(Action action) {
    return *std::ranges::find(bindings(), action, &Binding::action);
}

std::optional<Action> action_for(Key key) {
    for (const Binding& binding : bindings()) {
        if (std::ranges::count(binding.keys, key) > 0) return binding.action;
    }
    return std::nullopt;
}

std::optional<Action> action_named(std::string_view command) {
    const auto found = std::ranges::find(bindings(), command, &Binding::command);
    return command.empty() || found == bindings().end() ? std::nullopt : std::optional(found->action);
}

std::string usage_of(const Binding& binding) {
    return std::string(binding.command).append(binding.arguments.empty() ? "" : " ").append(binding.arguments);
}

std::string keys_label(const Binding& binding) {
    std::string label;
    for (const Key key : binding.keys) label.append(label.empty() ? "" : " ").append(label_of(key));
    return label;
}

}  // namespace chess::client
