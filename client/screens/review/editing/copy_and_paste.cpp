#include "client/screens/review/editing/copy_and_paste.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/core/clipboard.hpp"
#include "client/core/dialogs/prompt.hpp"
#include "client/screens/review/review_screen.hpp"
#include "common/notation/fen.hpp"
#include "common/pgn/reader.hpp"
#include "common/pgn/variant_tags.hpp"
#include "common/pgn/writer.hpp"

namespace chess::client {
namespace {

/// A link or a file's path has slashes too, but a board's come between few letters.
bool looks_like_fen(std::string_view pasted) {
    const std::string_view board = pasted.substr(0, pasted.find_first_of(" \t"));
    return std::ranges::count(board, '/') >= 3 && !board.starts_with('/') &&
           board.find_first_of(".:\n") == std::string_view::npos;
}

bool looks_like_pgn(std::string_view pasted) {
    const std::size_t after_number = pasted.find_first_not_of("0123456789");
    return pasted.starts_with('[') || pasted.starts_with('{') ||
           (after_number > 0 && after_number < pasted.size() && pasted[after_number] == '.');
}

bool check_may_study(Context& context) {
    return (!context.is_playing() || context.check("Leave this game first.")) && context.check_no_clock_runs();
}

/// Over a review it keeps to that review's variant, and elsewhere to the one that was chosen for games.
void review_position(Context& context, std::string_view fen) {
    pgn::Tags tags;
    if (const auto* shown = dynamic_cast<const ReviewScreen*>(&context.screens().top())) {
        pgn::set_variant_tags(tags, shown->review().tree().start().variant());
    } else if (context.options().variant != Variant::standard) {
        const Variant* chosen = context.variants().find(context.options().variant);
        if (chosen != nullptr) pgn::set_variant_tags(tags, *chosen);
    }
    tags.set("FEN", std::string(fen));
    const auto start = pgn::start_of(tags);
    if (!start) return context.warn(start.error());
    if (ReviewScreen* opened = ReviewScreen::open(context, {.moves = pgn::MoveTree(*start)})) {
        opened->review().face(start->turn());
    }
}

void review_game(Context& context, std::string_view pasted) {
    std::optional<pgn::Entry> first;
    int count = 0;
    pgn::Reader reader([&](pgn::Entry entry) {
        if (count++ == 0) first = std::move(entry);
    });
    reader.feed(pasted);
    reader.finish();
    if (!first) return context.warn("That is neither a FEN nor a game in PGN.");
    if (const auto& flaw = first->flaw) {
        context.warn(fmt::format("Line {} of the pasted game: {}", flaw->line, flaw->message));
        if (flaw->is_fatal && first->plies == 0) return;
    } else if (count > 1) {
        context.say(fmt::format("This is the first of {} games that were pasted.", count));
    }
    ReviewScreen::open(context, std::move(first->record));
}

void review_text(Context& context, std::string_view given) {
    const std::string_view content = text::trim(text::without_byte_order_mark(given));
    if (!check_may_study(context)) return;
    if (looks_like_fen(content)) return review_position(context, content);
    review_game(context, content);
}

/// Takes a paste whole, where a line would cut it.
class PastePrompt final : public Prompt {
public:
    explicit PastePrompt(Context& shared)
        : Prompt(shared, "Paste a FEN or a PGN: ", [&shared](const std::string& typed) {
              if (!typed.empty()) review_text(shared, typed);
              return true;
          }) {}

private:
    void on_paste(const std::string& pasted) override {
        context().screens().close_dialog();
        review_text(context(), pasted);
    }
};

}  // namespace

void add_copy_and_paste(Features& features) {
    features.take_paste = [](Context& context, const std::string& pasted) {
        const ScreenStack& screens = context.screens();
        const std::string_view content = text::trim(text::without_byte_order_mark(pasted));
        const bool is_a_place_for_it =
            screens.all().size() == 1 || dynamic_cast<const ReviewScreen*>(&screens.top()) != nullptr;
        if (!is_a_place_for_it || (!looks_like_fen(content) && !looks_like_pgn(content))) return false;
        review_text(context, content);
        return true;
    };
    features.commands.add_everywhere({
        {"fen FEN",
         {},
         "Study that position",
         [](Context& context, const std::string& fen) {
             if (check_may_study(context)) review_position(context, fen);
         }},
        {"paste",
         {},
         "Study a FEN or a PGN that you paste",
         [](Context& context) {
             if (check_may_study(context)) context.screens().show(std::make_unique<PastePrompt>(context));
         }},
    });
    features.commands.add<ReviewScreen>(
        "in review", {
                         {"copy-fen",
                          {key('F')},
                          "Copy the position as FEN",
                          [](ReviewScreen& screen) {
                              copy_to_clipboard(screen.context(), "the FEN", to_fen(screen.shown_position()));
                          }},
                         {"copy-pgn",
                          {key('Y')},
                          "Copy the game as PGN",
                          [](ReviewScreen& screen) {
                              copy_to_clipboard(screen.context(), "the PGN", pgn::write(screen.record_to_share()));
                          }},
                     });
}

}  // namespace chess::client
