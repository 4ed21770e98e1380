#include "client/screens/review/review_screen.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/saving.hpp"
#include "client/model/variant_text.hpp"
#include "client/screens/review/file_screen.hpp"
#include "client/screens/review/review_text.hpp"
#include "client/screens/review/review_view.hpp"
#include "client/widgets/clock_view.hpp"
#include "common/notation/typed_move.hpp"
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
    add_file_commands(features.commands);
}

void ReviewScreen::add_commands(CommandTable& commands) {
    const auto going = [](bool (Review::*go)(int), int direction, const char* otherwise) {
        return [=](ReviewScreen& screen) {
            if (!(screen.review_.*go)(direction)) screen.context().say(otherwise);
        };
    };
    const auto pointing = [](int direction) {
        return [direction](ReviewScreen& screen) {
            screen.review_.show_cursor(true);
            if (direction != 0) screen.jump(direction);
        };
    };
    constexpr const char* no_alternative = "This move has no alternative in the game.";
    constexpr const char* no_mistake = "No marked move lies that way.";
    commands.add<ReviewScreen>(
        "in review",
        {
            {"", {Key::up, key('k')}, "The variation before", going(&Review::go_to_alternative, -1, no_alternative)},
            {"", {Key::down, key('j')}, "The next variation", going(&Review::go_to_alternative, 1, no_alternative)},
            {"", {Key::enter, key(' ')}, "Show the cursor, to try moves", pointing(0)},
            {"", {Key::tab}, "Point at a piece that can move", pointing(1)},
            {"", {Key::back_tab}, "At the one before", pointing(-1)},
        },
        &ReviewScreen::arrows_step);
    commands.add<ReviewScreen>(
        "in review",
        {
            {"engine", {key('e')}, "Analyse the position, or stop", &ReviewScreen::toggle_engine},
            {"analyse", {key('A')}, "Analyse the whole game, or stop", &ReviewScreen::toggle_analysis},
            {"hint",
             {key('H')},
             "Show the engine's move",
             [](ReviewScreen& screen) { screen.review_.set_engine(screen.context().check_no_clock_runs()); }},
            {"next-mistake", {key(']')}, "Go to the next marked move", going(&Review::go_to_mistake, 1, no_mistake)},
            {"last-mistake", {key('[')}, "Go to the one before", going(&Review::go_to_mistake, -1, no_mistake)},
            {"save [FILE]", {key('S')}, "Save it with marks and variations", &ReviewScreen::save},
        });
}

ReviewScreen* ReviewScreen::open(Context& context, pgn::Record record, const OpenGame* source) {
    if (context.screens().all().size() >= ScreenStack::deepest) {
        context.warn("Too many unsaved reviews are open. Go back, and save or leave some.");
        return nullptr;
    }
    std::unique_ptr<ReviewScreen> screen(new ReviewScreen(context, std::move(record), source));
    ReviewScreen* opened = screen.get();
    context.screens().push(std::move(screen));
    return opened;
}

ReviewScreen::ReviewScreen(Context& context, pgn::Record record, const OpenGame* source)
    : BoardScreen(context), review_(std::move(record), source != nullptr ? source->bottom() : Color::white) {
    if (source == nullptr) return;
    source_ = source->code();
    // A move may have come since the record was made.
    review_.follow(source->game().game(), source->game().state().result);
    const std::vector<Review::Id> line = review_.tree().path_to(review_.end());
    const auto ply = std::min(static_cast<std::size_t>(source->shown_ply()), line.size());
    review_.go_to(ply > 0 ? line[ply - 1] : pgn::MoveTree::root);
}

void ReviewScreen::toggle_engine() {
    review_.set_engine(!review_.engine_is_on() && context().check_no_clock_runs());
}

void ReviewScreen::toggle_analysis() {
    if (context().check_no_clock_runs()) review_.set_analysing(!review_.is_analysing());
}

Frame ReviewScreen::draw(Canvas& canvas, const Appearance& look) const {
    ByColor<Span> clocks;
    if (const KnownGame* game = source(); game != nullptr && !game->is_finished()) {
        for (const Color color : both_colors) clocks[color] = clock_of(*game, color, context().now(), look);
    }
    const Layout layout = layout_for(canvas.size(), look, review_.tree().start().variant());
    ReviewView(review_, clocks, look).draw(canvas, layout);
    return {layout.footer, layout.board};
}

KeyHints ReviewScreen::hints() const {
    const Variant& variant = review_.tree().start().variant();
    if (!arrows_step()) {
        KeyHints pointing{
            {"Arrows", "point"}, {Key::enter, review_.hand() ? "put down" : "pick up"}, {Key::escape, "done"}};
        if (variant.traits().pockets) pointing.emplace_back('i', "pocket");
        return pointing;
    }
    const auto& analysis = review_.analysis();
    const KeyHint next = analysis && analysis->is_complete()
                             ? KeyHint(']', "mistake")
                             : KeyHint('A', review_.is_analysing() ? "stop" : "analyse");
    KeyHints keys{{'?', "keys"},   {"Arrows", "step"},  {'q', "leave"}, next,
                  {'e', "engine"}, {Key::enter, "try"}, {'S', "save"},  {'g', "play on"}};
    if (variant != Variant::standard) keys.insert(keys.begin() + 3, KeyHint('v', "rules"));
    return keys;
}

std::vector<std::string> ReviewScreen::describe() const {
    return {title_of(review_) + ". Type forward, back, a move, engine, analyse, save or leave.",
            place_text(review_) + ". " + pgn::remarks_on(review_.tree(), review_.current()),
            fmt::format("{}", fmt::join(extras_report(review_.present_position()), " ")),
            review_.is_analysing() ? "Analysing." : fmt::format("{}", fmt::join(analysis_lines(review_), ". ")),
            review_.query() ? "" : engine_text(review_)};
}

void ReviewScreen::on_typed(const std::string& line) {
    make(read_move(review_.present_position(), line));
}

void ReviewScreen::on_event(const proto::Notice& event) {
    const auto* state = std::get_if<proto::State>(&event);
    // The game's screen lies under this one, and so has taken the state in already.
    if (const KnownGame* game = source(); state != nullptr && game != nullptr && state->game == source_)
        review_.follow(game->game(), game->state().result);
    // This screen may have been left behind by a game that began, and its engine must be no help there.
    if (state != nullptr && state->clock && state->status == proto::Status::active &&
        !context().session().is_offline() && color_in(*state, context().session().me().id))
        review_.set_engine(false);
}

bool ReviewScreen::has_unsaved_work() const {
    return review_.has_unsaved_analysis() || (review_.has_unsaved_moves() && !context().is_scripted());
}

std::string ReviewScreen::question_before(Leaving leaving) const {
    if (!has_unsaved_work() || (leaving == Leaving::program && context().is_scripted())) return "";
    return review_.has_unsaved_analysis() ? "The analysis is not saved. Leave it?"
                                          : "The moves that you tried are not saved. Leave them?";
}

void ReviewScreen::cancel() {
    if (review_.hand()) {
        review_.set_hand({});
    } else if (review_.shows_cursor()) {
        review_.show_cursor(false);
    } else if (review_.is_analysing()) {
        review_.set_analysing(false);
    }
}

void ReviewScreen::attempt(const MoveRequest& request) {
    make(resolve(review_.present_position(), request));
}

void ReviewScreen::make(const MoveResult& move) {
    if (!move) return context().warn(move.error().message);
    review_.play(*move);
}

void ReviewScreen::save(const std::string& file) {
    const pgn::Tags& tags = review_.record().tags;
    const std::string stem = fmt::format("analysis-{}-{}-{}", tags.value_or("Date", ""), tags.value_or("White", ""),
                                         tags.value_or("Black", ""));
    const std::string name = file.empty() ? file_name(stem, ".pgn") : file;
    const auto on_saved = life_.guard([this] { review_.on_saved(); });
    if (origin_) return origin_->save(context(), name, review_.record(), on_saved);
    save_text(context(), name, pgn::write(review_.record()), on_saved);
}

const KnownGame* ReviewScreen::source() const {
    const OpenGame* open = context().screens().open_game();
    return open != nullptr && open->code() == source_ ? &open->game() : nullptr;
}

}  // namespace chess::client
