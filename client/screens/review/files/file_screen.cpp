#include "client/screens/review/files/file_screen.hpp"

#include <memory>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "client/screens/review/files/game_list_screen.hpp"
#include "client/screens/review/review_screen.hpp"

namespace chess::client {

namespace {

/// The games of a file, listed as they are read. A large one takes a while, so it stays until the player leaves it.
class FileScreen final : public GameListScreen {
public:
    FileScreen(Context& context, const std::string& name, std::shared_ptr<GameSource> source)
        : GameListScreen(context, std::make_shared<GameCollection>(context, name, std::move(source))) {}

    void take(GameIndex::Batch batch) {
        collection()->take(std::move(batch));
        games().catch_up();
        const GameIndex& index = collection()->index();
        if (index.is_loading()) return;
        if (!index.failure().empty())
            return context().warn(fmt::format("Cannot read {}: {}", index.file(), index.failure()));
        if (index.entries().empty()) context().warn("No game was found in " + index.file());
        if (index.entries().size() == 1 && is_showing()) open(0);
    }

    /// Started only to review, the program ends with its file.
    void leave() const {
        if (context().session().kind() == ServerKind::none && context().screens().all().size() == 2)
            return context().quit();
        context().leave();
    }

private:
    Lifetime lifetime() const override { return Lifetime::until_left; }
    bool is_busy() const override { return collection()->index().is_loading(); }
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
        if (auto* list = screens.find<FileScreen>(); list != nullptr && list->collection()->source().get() == *opened)
            list->take(std::move(batch));
    };
    context.effects().open = {file, on_opened, on_batch};
}

/// The games that the explorer found in a position.
class SelectionScreen final : public GameListScreen {
public:
    SelectionScreen(Context& context, GameSelection selection) : GameListScreen(context, std::move(selection)) {}
};

/// In review, it goes back to the list first.
void pick_game(Screen& screen, const std::string& number) {
    ScreenStack& screens = screen.context().screens();
    auto& list = dynamic_cast<GameListScreen&>(*CollectionScreen::topmost(screen.context()));
    if (&list == screens.find<FileScreen>()) {
        if (!screen.context().make_way()) return;
    } else if (!screen.has_unsaved_work()) {
        screens.close(screen);
    }
    screens.raise(list);
    list.pick(number);
}

}  // namespace

void add_file_commands(CommandTable& commands) {
    commands.add_everywhere({{"review FILE", {}, "Open a PGN file", review_file}});
    commands.add<ReviewScreen>(
        "in review of a file", {{"pick N", {}, "Open another of its games", pick_game}},
        [](const Screen& screen) { return CollectionScreen::topmost(screen.context()) != nullptr; });
    GameListScreen::add_commands(commands);
    commands.add<FileScreen>(GameListScreen::place, {{"leave", {key('q')}, "Close the file", &FileScreen::leave}});
}

void add_game_lists(Features& features) {
    features.list_games = [](Context& context, GameSelection selection) {
        context.cover_with<SelectionScreen>(std::move(selection));
    };
}

}  // namespace chess::client
