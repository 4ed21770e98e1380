#include "client/core/commands/core_commands.hpp"

#include <memory>
#include <string>

#include "client/core/commands/command_prompt.hpp"
#include "client/core/commands/help_screen.hpp"
#include "client/core/saving.hpp"
#include "client/core/stack/board_screen.hpp"
#include "client/core/stack/menu_screen.hpp"
#include "client/core/stack/text_screen.hpp"

namespace chess::client {

namespace {

void go_back(Context& context) {
    if (context.screens().all().size() > 1) context.leave();
}

}  // namespace

void add_core_commands(CommandTable& commands) {
    commands.add_everywhere({
        {"",
         {key(':')},
         "Type a move or a command",
         [](Context& context) { context.screens().show(std::make_unique<CommandPrompt>(context)); }},
        {"cancel", {Key::escape}, "Go back; cancel a seek", go_back},
        {"leave", {key('q')}, "Leave this screen, or from home the program", &Context::leave},
        {"quit", {}, "Leave the program", &Context::quit},
        {"accept",
         {key('y')},
         "Accept an offer or a challenge",
         [](Context& context) { context.inbox().answer(true); }},
        {"decline", {key('n')}, "Decline it", [](Context& context) { context.inbox().answer(false); }},
        {"say TEXT",
         {key('c')},
         "Chat in this game, or answer",
         [](Context& context, const std::string& words) { context.inbox().chat(words); }},
        {"mute", {}, "Turn others' chat off, or on again", [](Context& context) { context.session().toggle_mute(); }},
        {"news", {}, "Show announcements and notices again", [](Context& context) { context.notices().show_all(); }},
    });
    commands.add<Screen>("at a board, or on a game in a list",
                         {{"save [FILE]",
                           {key('S')},
                           "Save this game as PGN",
                           [](Screen& screen, const std::string& file) {
                               save_game(screen.context(), screen.chosen_game().value_or(proto::GameCode()), file);
                           }}},
                         [](const Screen& screen) { return screen.chosen_game().has_value(); });
    HelpScreen::add_commands(commands);
    MenuScreen::add_commands(commands);
    BoardScreen::add_commands(commands);
    add_text_commands(commands);
}

}  // namespace chess::client
