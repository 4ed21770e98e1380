#include "client/screens/review/files/game_list_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/core/dialogs/prompt.hpp"
#include "client/model/wording/opening_text.hpp"
#include "client/screens/review/review_screen.hpp"
#include "common/chess/repetition.hpp"
#include "common/pgn/reader.hpp"

namespace chess::client {
namespace {

constexpr std::ptrdiff_t games_a_page = 15;

/// The first node of the main line with that position. The root if there is none, as after an edit.
pgn::MoveTree::Id first_node_with(const pgn::MoveTree& tree, const Position& wanted) {
    Position position = tree.start();
    auto id = pgn::MoveTree::root;
    while (fingerprint(position) != fingerprint(wanted)) {
        if (tree[id].children.empty()) return pgn::MoveTree::root;
        id = tree[id].children.front();
        pgn::play(position, tree[id].step);
    }
    return id;
}

}  // namespace

void GameListScreen::add_commands(CommandTable& commands) {
    const auto moving = [](std::ptrdiff_t distance) {
        return [distance](GameListScreen& list) { list.games_.move_row(distance); };
    };
    constexpr auto all = static_cast<std::ptrdiff_t>(GameIndex::most_games);
    commands.add<GameListScreen>(
        place,
        {
            {"", {Key::up, key('k')}, "The game above", moving(-1)},
            {"", {Key::down, key('j')}, "The game below", moving(1)},
            {"back", {Key::page_up, Key::left, key(','), key('h')}, "A page up", moving(-games_a_page)},
            {"forward", {Key::page_down, Key::right, key('.'), key('l')}, "A page down", moving(games_a_page)},
            {"start", {Key::home}, "The first game", moving(-all)},
            {"present", {Key::end}, "The last game", moving(all)},
            {"", {Key::enter, key(' ')}, "Open the game", [](GameListScreen& list) { list.open(list.games_.row()); }},
            {"pick N", {}, "Open that game", &GameListScreen::pick},
            {"search [WORDS]", {key('/')}, "Search players, dates, events, openings", &GameListScreen::search},
            {"cancel", {Key::escape}, "List all the games again", [](GameListScreen& list) { list.games_.search(""); }},
        });
}

GameListScreen::GameListScreen(Context& context, std::shared_ptr<GameCollection> collection)
    : CollectionScreen(context, std::move(collection)), title_(index().file()), games_(index()) {}

GameListScreen::GameListScreen(Context& context, GameSelection selection)
    : CollectionScreen(context, std::move(selection.collection)),
      title_(std::move(selection.title)),
      games_(index(), std::move(selection.games)),
      opens_at_(std::move(selection.position)) {}

void GameListScreen::pick(const std::string& number) {
    open(text::to_integer<std::size_t>(number).value_or(0) - 1);
}

std::optional<std::size_t> GameListScreen::highlighted() const {
    return games_.matches().empty() ? std::nullopt : std::optional(games_.matches()[games_.row()]);
}

void GameListScreen::open(std::size_t row) {
    if (row >= games_.matches().size()) return context().warn("The list has no such game.");
    if (!context().check_no_clock_runs()) return;
    games_.move_row(static_cast<std::ptrdiff_t>(row) - static_cast<std::ptrdiff_t>(games_.row()));
    const std::size_t number = games_.matches()[row];
    const std::shared_ptr<GameSource>& source = collection()->source();
    const GameIndex::Place text_place = index().place_of(number);
    const std::string fetched = source->fetch(text_place);
    auto entry = pgn::read_game(fetched, source->line_of(text_place), source->letters());
    if (!entry) return context().warn("That game is no longer there. Has the file changed?");
    if (const auto& flaw = entry->flaw) context().warn(client::describe(*flaw, index().file(), number + 1));
    const auto relist = [weak = std::weak_ptr(collection()), number](const pgn::Entry& saved) {
        if (const auto listed = weak.lock()) listed->replace(number, GameIndex::Listing::of(saved));
    };
    auto origin = std::make_shared<GameInFile>(source, text_place.begin, fetched, *entry, relist);
    ReviewScreen* review = ReviewScreen::open(context(), std::move(entry->record));
    if (review == nullptr) return;
    review->set_origin(std::move(origin));
    if (opens_at_) review->review().go_to(first_node_with(review->review().tree(), *opens_at_));
}

void GameListScreen::search(const std::string& words) {
    const auto keep_matches = [this](const std::string& wanted) {
        games_.search(wanted);
        return true;
    };
    if (!words.empty() || context().is_text_mode()) return games_.search(words);
    context().screens().show(std::make_unique<Prompt>(context(), "Search: ", keep_matches));
}

Frame GameListScreen::draw(Canvas& canvas, const Appearance& look) const {
    const Rect sheet = canvas.bounds().centered({std::min(canvas.size().width, 130), canvas.size().height});
    canvas.write(sheet.row(0), {{title_, strong}}, Align::center);
    canvas.write(sheet.row(1), {{games_.summary(), faint}}, Align::center);
    const auto rows = static_cast<std::size_t>(sheet.height - 4);
    const std::size_t count = games_.matches().size();
    const std::size_t first = std::min(games_.row() - std::min(games_.row(), rows / 2), count - std::min(count, rows));
    for (std::size_t row = first; row < std::min(count, first + rows); ++row)
        draw_row(canvas, sheet.row(2 + static_cast<int>(row - first)), row, look);
    const Footer footer = footer_of(sheet);
    if (const auto game = highlighted())
        canvas.write(footer.status, {{label_of(index().entries()[*game].opening()), faint}});
    return {footer, canvas.bounds()};
}

void GameListScreen::draw_row(Canvas& canvas, Rect line, std::size_t row, const Appearance& look) const {
    const GameIndex::Entry& entry = index().entries()[games_.matches()[row]];
    const bool selected = row == games_.row();
    const Style style = selected ? look.palette().highlight : Style{};
    const std::size_t digits = std::to_string(index().entries().size()).size();
    const bool is_narrow = line.width < 60;
    const int names = is_narrow ? line.width - 9 : line.width * 11 / 20;
    canvas.fill(line, ' ', style);
    canvas.write({line.x, line.y, names, 1},
                 {{fmt::format("{}{:>{}}{} {}", selected ? '>' : ' ', games_.matches()[row] + 1, digits,
                               entry.is_flawed ? '!' : ' ', entry.players),
                   style}});
    const std::string details = is_narrow ? "" : fmt::format("{:<3.3} {}", entry.opening().eco, entry.occasion);
    canvas.write({line.x + names + 1, line.y, line.width - names - 1, 1},
                 {{fmt::format("{:<8}", entry.result), style}, {details, selected ? style : faint}});
    canvas.add_target(line, Row{row});
}

KeyHints GameListScreen::hints() const {
    return {{"Arrows", "choose"}, {Key::enter, "open"}, {'/', "search"},
            {'q', "leave"},       {'?', "keys"},        {'X', "explore"}};
}

std::vector<std::string> GameListScreen::describe() const {
    if (is_busy()) return {};
    std::string list = games_.summary() + ".";
    for (std::size_t row = games_.row(); row < std::min(games_.matches().size(), games_.row() + games_a_page); ++row) {
        const GameIndex::Entry& entry = index().entries()[games_.matches()[row]];
        list += fmt::format(" Row {}: {}, {} {}.", row + 1, entry.players, entry.result, entry.occasion);
        if (const std::string opening = label_of(entry.opening()); !opening.empty()) list += " " + opening + ".";
    }
    return {list + " Type pick N, search WORDS, or forward for more."};
}

void GameListScreen::on_pointer(const Pointer& pointer) {
    if (const auto row = pointer.pressed_row()) return open(*row);
    Screen::on_pointer(pointer);
}

}  // namespace chess::client
