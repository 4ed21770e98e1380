#include "client/screens/review/review_screen.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <variant>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/saving.hpp"
#include "client/model/wording/variant_text.hpp"
#include "client/screens/review/review_text.hpp"
#include "client/screens/review/review_view.hpp"
#include "client/widgets/game/clock_view.hpp"
#include "common/engine/search/search.hpp"
#include "common/notation/typed_move.hpp"
#include "common/pgn/writer.hpp"

namespace chess::client {

namespace {

using Work = EditedRecord::Work;

/// The player's one side in a game on a server or, going by their name, in any other.
std::optional<Color> own_side_in(const Context& context, const pgn::Tags& tags, const OpenGame* source) {
    if (source != nullptr) return source->plays_both_sides() ? std::nullopt : source->own_color();
    const std::string name = text::folded(context.session().identity().name);
    const auto is_own = [&](Color color) { return text::folded(tags.value_or(title_of(color), "?")) == name; };
    if (is_own(Color::white) == is_own(Color::black)) return std::nullopt;
    return is_own(Color::white) ? Color::white : Color::black;
}

}  // namespace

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
            {"hint", {key('H')}, "Show the engine's move", &ReviewScreen::start_engine},
            {"lines [N]", {key('L')}, "Show more engine lines, up to 5", &ReviewScreen::show_lines},
            {"next-mistake", {key(']')}, "Go to the next marked move", going(&Review::go_to_mistake, 1, no_mistake)},
            {"last-mistake", {key('[')}, "Go to the one before", going(&Review::go_to_mistake, -1, no_mistake)},
            {"save [FILE]", {key('S')}, "Save it with marks and variations", &ReviewScreen::save},
            {"write", {key('w')}, "Save it back into its file", &ReviewScreen::save_back},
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
    : BoardScreen(context),
      review_(std::move(record), source != nullptr ? source->bottom() : Color::white),
      source_(source != nullptr ? std::optional(source->code()) : std::nullopt),
      analyst_(context, review_, source_, own_side_in(context, review_.record().tags, source)) {
    if (source == nullptr) return;
    // A move may have come since the record was made.
    follow(source->game());
    const std::vector<Review::Id> line = review_.tree().path_to(review_.end());
    const auto ply = std::min(static_cast<std::size_t>(source->shown_ply()), line.size());
    review_.go_to(ply > 0 ? line[ply - 1] : pgn::MoveTree::root);
}

pgn::Record ReviewScreen::record_to_share() const {
    pgn::Record record = review_.record();
    context().openings().tag(record);
    return record;
}

void ReviewScreen::toggle_engine() {
    if (review_.engine().is_on()) return review_.set_engine(false);
    start_engine();
}

void ReviewScreen::toggle_analysis() {
    if (analyst_.is_working()) return analyst_.stop();
    analyst_.start(has_ended_);
}

Frame ReviewScreen::draw(Canvas& canvas, const Appearance& look) const {
    ReviewView::News news{.opening = opening_text(review_, context().openings()),
                          .servers_percent = analyst_.servers_percent()};
    if (const KnownGame* game = source(); game != nullptr && !game->is_finished()) {
        for (const Color color : both_colors) news.clocks[color] = clock_of(*game, color, context().now(), look);
    }
    const Layout layout = layout_for(canvas.size(), look, review_.tree().start().variant());
    ReviewView(review_, std::move(news), look).draw(canvas, layout);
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
    KeyHints keys{{'?', "keys"}, {"Arrows", "step"}, {'q', "leave"}};
    const auto add_if = [&keys](bool applies, std::initializer_list<KeyHint> more) {
        if (applies) keys.insert(keys.end(), more);
    };
    const bool has_own_machine = context().features().has_own_machine;
    const bool may_help = !context().obstacle_to_help();
    const bool is_changed = review_.edits().is_changed();
    const bool has_mistakes = review_.analysis() && !review_.mistakes().empty() && !analyst_.is_working();
    add_if(variant != Variant::standard, {{'v', "rules"}});
    add_if(origin_ && is_changed, {{'w', "save"}});
    add_if(has_mistakes, {{']', "mistake"}, {'r', "try again"}});
    add_if(!has_mistakes && may_help, {{'A', analyst_.is_working() ? "stop" : "analyse"}});
    add_if(has_own_machine && may_help, {{'e', "engine"}});
    add_if(review_.engine().is_on(), {{'L', "lines"}});
    add_if(true, {{'C', "comment"}});
    add_if(is_changed, {{'u', "undo"}});
    add_if(true, {{Key::enter, "try"}, {'S', has_own_machine ? "save" : "PGN"}, {'!', "mark"}});
    add_if(may_help, {{'g', "play on"}});
    return keys;
}

std::vector<std::string> ReviewScreen::describe() const {
    const auto joined = [](const std::vector<std::string>& parts, std::string_view separator) {
        return fmt::format("{}", fmt::join(parts, separator));
    };
    const bool has_own_machine = context().features().has_own_machine;
    return {fmt::format("{}. Type forward, back, a move, {}, analyse, retry, comment or leave.", title_of(review_),
                        has_own_machine ? "engine, save" : "pgn"),
            occasion_text(review_),
            opening_text(review_, context().openings()),
            analyst_.is_working() ? "Analysing." : joined(analysis_lines(review_), ". "),
            place_report(review_),
            joined(extras_report(review_.present_position()), " "),
            review_.query() ? "" : joined(engine_lines(review_), "; ")};
}

void ReviewScreen::on_typed(const std::string& line) {
    make(read_move(review_.present_position(), line));
}

void ReviewScreen::on_event(const proto::Notice& event) {
    const auto* state = std::get_if<proto::State>(&event);
    // The game's screen lies under this one, and so has taken the state in already.
    if (const KnownGame* game = source(); state != nullptr && game != nullptr && state->game == source_) follow(*game);
    // This screen may have been left behind by a game that began, and its engine must be no help there.
    if (context().ends_help(event)) {
        review_.set_engine(false);
        if (context().session().abilities().bars_all_help) analyst_.stop();
    }
    analyst_.on_event(event);
}

bool ReviewScreen::has_unsaved_work() const {
    const EditedRecord& edits = review_.edits();
    return review_.has_unsaved_analysis() || edits.has_unsaved(Work::notes) ||
           (edits.has_unsaved(Work::moves) && !context().is_scripted());
}

std::string ReviewScreen::question_before(Leaving leaving) const {
    if (!has_unsaved_work() || (leaving == Leaving::program && context().is_scripted())) return "";
    if (review_.edits().has_unsaved(Work::notes)) return "Your changes are not saved. Leave them?";
    return review_.has_unsaved_analysis() ? "The analysis is not saved. Leave it?"
                                          : "The moves that you tried are not saved. Leave them?";
}

void ReviewScreen::look_at(const Ply& move_in_list) {
    // A click is read against the last picture, which may be from before an undo or a deletion.
    const auto id = static_cast<Review::Id>(move_in_list.count);
    if (id == pgn::MoveTree::root || std::ranges::count(review_.phrases(), id, &pgn::Phrase::node) > 0)
        review_.go_to(id);
}

void ReviewScreen::cancel() {
    if (review_.hand()) {
        review_.set_hand({});
    } else if (review_.shows_cursor()) {
        review_.show_cursor(false);
    } else {
        analyst_.stop();
    }
}

void ReviewScreen::attempt(const MoveRequest& request) {
    make(resolve(review_.present_position(), request));
}

void ReviewScreen::make(const MoveResult& move) {
    if (!move) return context().warn(move.error().message);
    review_.play(*move);
}

void ReviewScreen::follow(const KnownGame& game) {
    // Once it is over, the moves are the annotator's to change.
    if (!std::exchange(has_ended_, game.is_finished())) review_.follow(game.game(), game.state().result);
}

bool ReviewScreen::start_engine() {
    review_.set_engine(context().check_engine_is_fair() && context().check_no_clock_runs());
    return review_.engine().is_on();
}

void ReviewScreen::show_lines(const std::string& number) {
    const int next = review_.engine().lines() % Search::most_lines + 1;
    const int lines = number.empty() ? next : text::to_integer<int>(number).value_or(0);
    if (lines < 1 || lines > Search::most_lines)
        return context().warn(fmt::format("The engine shows 1 to {} lines.", Search::most_lines));
    if (start_engine()) review_.set_engine_lines(lines);
}

void ReviewScreen::save(const std::string& file) {
    const pgn::Tags& tags = review_.record().tags;
    const std::string stem = fmt::format("analysis-{}-{}-{}", tags.value_or("Date", ""), tags.value_or("White", ""),
                                         tags.value_or("Black", ""));
    const std::string name = file.empty() ? file_name(stem, ".pgn") : file;
    const auto on_saved = life_.guard([this, version = review_.edits().version()] { review_.on_saved(version); });
    if (origin_) return origin_->save(context(), name, review_.record(), on_saved);
    save_text(context(), name, pgn::write(record_to_share()), on_saved);
}

void ReviewScreen::save_back() {
    if (!origin_) return save("");
    const EditedRecord::Version version = review_.edits().version();
    if (origin_->save_back(context(), review_.record())) review_.on_saved(version);
}

const KnownGame* ReviewScreen::source() const {
    const OpenGame* open = context().screens().open_game();
    return open != nullptr && open->code() == source_ ? &open->game() : nullptr;
}

}  // namespace chess::client
