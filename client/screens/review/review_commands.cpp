#include "client/screens/review/review_commands.hpp"

#include <utility>

#include "client/core/stack/text_screen.hpp"
#include "client/screens/review/editing/annotating.hpp"
#include "client/screens/review/editing/copy_and_paste.hpp"
#include "client/screens/review/files/file_screen.hpp"
#include "client/screens/review/retry/retry_screen.hpp"
#include "client/screens/review/review_screen.hpp"
#include "common/pgn/reader.hpp"
#include "common/pgn/writer.hpp"

namespace chess::client {
namespace {

/// Opens the game on the board, from the server's record with its tags and clock times, and then does that there.
auto reviewing_open_game(void (ReviewScreen::*then)()) {
    return [then](Screen& screen) {
        Context& context = screen.context();
        if (!context.check_engine_is_fair() || context.session().requests().has_any_of<proto::GetPgn>()) return;
        const proto::GameCode code = screen.open_game()->code();
        context.send(proto::GetPgn{code}, {[&context, code, then](const proto::PgnReply& reply) {
                         const OpenGame* open = context.screens().top().open_game();
                         if (open == nullptr || open->code() != code) return;
                         auto entry = pgn::read_game(reply.pgn);
                         if (!entry) return context.warn("The server's record of this game cannot be read.");
                         if (ReviewScreen* opened = ReviewScreen::open(context, std::move(entry->record), open))
                             (opened->*then)();
                     }});
    };
}

}  // namespace

void add_review(Features& features) {
    features.commands.add<Screen>(
        "at a board",
        {
            {"engine", {key('e')}, "Analyse the position", reviewing_open_game(&ReviewScreen::toggle_engine)},
            {"analyse", {key('A')}, "Analyse the whole game", reviewing_open_game(&ReviewScreen::toggle_analysis)},
        },
        [](const Screen& screen) { return screen.open_game() != nullptr; });
    ReviewScreen::add_commands(features.commands);
    add_annotating_commands(features.commands);
    add_copy_and_paste(features);
    add_retry_commands(features.commands);
    add_file_commands(features.commands);
}

void add_review_as_text(Features& features) {
    const auto show_record = [](ReviewScreen& screen) {
        show_text(screen.context(), pgn::write(screen.record_to_share()));
    };
    features.commands.add<ReviewScreen>("in review", {{"pgn", {key('S')}, "Show it as PGN, to copy", show_record}});
}

}  // namespace chess::client
