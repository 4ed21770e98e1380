#include "client/screens/review/file_screen.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "client/core/prompt.hpp"
#include "client/screens/review/review_screen.hpp"
#include "common/pgn/reader.hpp"

namespace chess::client {

namespace {

/// The games of a file, listed as they are read. A large one takes a while, so it stays until the player leaves it.
class FileScreen final : public Screen {
public:
    static constexpr std::ptrdiff_t page = 15;

    FileScreen(Context& context, const std::string& name, std::shared_ptr<GameSource> source)
        : Screen(context), index_(name), source_(std::move(source)) {}

    GameIndex& index() { return index_; }
    const GameSource* source() const { return source_.get(); }

    void take(GameIndex::Batch batch) {
        index_.take(std::move(batch));
        if (index_.is_loading()) return;
        if (!index_.failure().empty())
            return context().warn(fmt::format("Cannot read {}: {}", index_.file(), index_.failure()));
        if (index_.entries().empty()) context().warn("No game was found in " + index_.file());
        if (index_.entries().size() == 1 && is_showing()) open(0);
    }

    /// The match with that number, from 0.
    void open(std::size_t row) {
        if (row >= index_.matches().size()) return context().warn("The list has no such game.");
        if (!context().check_no_clock_runs()) return;
        index_.move_row(static_cast<std::ptrdiff_t>(row) - static_cast<std::ptrdiff_t>(index_.row()));
        const std::size_t number = index_.matches()[row];
        const GameIndex::Place place = index_.place_of(number);
        const std::string fetched = source_->fetch(place);
        auto entry = pgn::read_game(fetched, source_->line_of(place), source_->letters());
        if (!entry) return context().warn("That game is no longer there. Has the file changed?");
        if (const auto& flaw = entry->flaw) context().warn(client::describe(*flaw, index_.file(), number + 1));
        auto origin = std::make_shared<GameInFile>(source_, place.begin, fetched, *entry);
        if (auto* review = ReviewScreen::open(context(), std::move(entry->record)))
            review->set_origin(std::move(origin));
    }

    void search(const std::string& words) {
        const auto keep_matches = [this](const std::string& wanted) {
            index_.search(wanted);
            return true;
        };
        if (!words.empty() || context().is_text_mode()) return index_.search(words);
        context().screens().show(std::make_unique<Prompt>(context(), "Search: ", keep_matches));
    }

    /// Started only to review, the program ends with its file.
    void leave() const {
        if (context().session().kind() == ServerKind::none && context().screens().all().size() == 2)
            return context().quit();
        context().leave();
    }

private:
    Frame draw(Canvas& canvas, const Appearance& look) const override {
        const Rect sheet = canvas.bounds().centered({std::min(canvas.size().width, 130), canvas.size().height});
        canvas.write(sheet.row(0), {{index_.file(), strong}}, Align::center);
        canvas.write(sheet.row(1), {{index_.summary(), faint}}, Align::center);
        const auto rows = static_cast<std::size_t>(sheet.height - 4);
        const std::size_t count = index_.matches().size();
        const std::size_t first =
            std::min(index_.row() - std::min(index_.row(), rows / 2), count - std::min(count, rows));
        for (std::size_t row = first; row < std::min(count, first + rows); ++row)
            draw_row(canvas, sheet.row(2 + static_cast<int>(row - first)), row, look);
        return {footer_of(sheet), canvas.bounds()};
    }

    void draw_row(Canvas& canvas, Rect line, std::size_t row, const Appearance& look) const {
        const GameIndex::Entry& entry = index_.entries()[index_.matches()[row]];
        const bool selected = row == index_.row();
        const Style style = selected ? look.palette().highlight : Style{};
        const std::size_t digits = std::to_string(index_.entries().size()).size();
        const int names = line.width < 60 ? line.width - 9 : line.width * 3 / 5;
        canvas.fill(line, ' ', style);
        canvas.write({line.x, line.y, names, 1},
                     {{fmt::format("{}{:>{}}{} {}", selected ? '>' : ' ', index_.matches()[row] + 1, digits,
                                   entry.is_flawed ? '!' : ' ', entry.players),
                       style}});
        canvas.write({line.x + names + 1, line.y, line.width - names - 1, 1},
                     {{fmt::format("{:<8}", entry.result), style},
                      {line.width < 60 ? "" : entry.occasion, selected ? style : faint}});
        canvas.add_target(line, Row{row});
    }

    KeyHints hints() const override {
        return {{"Arrows", "choose"}, {Key::enter, "open"}, {'/', "search"}, {'q', "leave"}, {'?', "keys"}};
    }

    std::vector<std::string> describe() const override {
        if (index_.is_loading()) return {};
        std::string list = index_.summary() + ".";
        for (std::size_t row = index_.row(); row < std::min(index_.matches().size(), index_.row() + page); ++row) {
            const GameIndex::Entry& entry = index_.entries()[index_.matches()[row]];
            list += fmt::format(" Row {}: {}, {} {}.", row + 1, entry.players, entry.result, entry.occasion);
        }
        return {list + " Type pick N, search WORDS, or forward for more."};
    }

    void on_pointer(const Pointer& pointer) override {
        if (const auto row = pointer.pressed_row()) return open(*row);
        Screen::on_pointer(pointer);
    }

    Lifetime lifetime() const override { return Lifetime::until_left; }
    bool is_busy() const override { return index_.is_loading(); }

    GameIndex index_;
    std::shared_ptr<GameSource> source_;
};

void review_file(Context& context, const std::string& file) {
    if (context.is_playing()) return context.warn("Leave this game first.");
    if (!context.check_no_clock_runs()) return;
    ScreenStack& screens = context.screens();
    // A review may keep its file open after the list has made way for another's.
    const auto opened = std::make_shared<const GameSource*>();
    const auto on_opened = [&context, &screens, opened](const std::string& name, std::shared_ptr<GameSource> source) {
        *opened = source.get();
        if (const auto* before = screens.find<FileScreen>()) screens.close(*before);
        context.go_to<FileScreen>(name, std::move(source));
    };
    const auto on_batch = [&screens, opened](GameIndex::Batch batch) {
        if (auto* list = screens.find<FileScreen>(); list != nullptr && list->source() == *opened)
            list->take(std::move(batch));
    };
    context.effects().open = {file, on_opened, on_batch};
}

/// In review, it goes back to the list first.
void pick_game(Screen& screen, const std::string& number) {
    if (screen.context().make_way()) {
        FileScreen& list = *screen.context().screens().find<FileScreen>();
        screen.context().screens().raise(list);
        list.open(text::to_integer<std::size_t>(number).value_or(0) - 1);
    }
}

}  // namespace

void add_file_commands(CommandTable& commands) {
    const auto moving = [](std::ptrdiff_t distance) {
        return [distance](FileScreen& list) { list.index().move_row(distance); };
    };
    constexpr auto all = static_cast<std::ptrdiff_t>(GameIndex::most_games);
    commands.add_everywhere({{"review FILE", {}, "Open a PGN file", review_file}});
    commands.add<ReviewScreen>(
        "in review of a file", {{"pick N", {}, "Open another of its games", pick_game}},
        [](const Screen& screen) { return screen.context().screens().find<FileScreen>() != nullptr; });
    commands.add<FileScreen>(
        "in the list of a file's games",
        {
            {"", {Key::up, key('k')}, "The game above", moving(-1)},
            {"", {Key::down, key('j')}, "The game below", moving(1)},
            {"back", {Key::page_up, Key::left, key(','), key('h')}, "A page up", moving(-FileScreen::page)},
            {"forward", {Key::page_down, Key::right, key('.'), key('l')}, "A page down", moving(FileScreen::page)},
            {"start", {Key::home}, "The first game", moving(-all)},
            {"present", {Key::end}, "The last game", moving(all)},
            {"", {Key::enter, key(' ')}, "Open the game", [](FileScreen& list) { list.open(list.index().row()); }},
            {"pick N",
             {},
             "Open that game",
             [](FileScreen& list, const std::string& number) {
                 list.open(text::to_integer<std::size_t>(number).value_or(0) - 1);
             }},
            {"search [WORDS]", {key('/')}, "Search players, results, dates, events", &FileScreen::search},
            {"cancel", {Key::escape}, "List all the games again", [](FileScreen& list) { list.index().search(""); }},
            {"leave", {key('q')}, "Close the file", &FileScreen::leave},
        });
}

}  // namespace chess::client
