#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/game_collection.hpp"
#include "client/model/index/game_search.hpp"

namespace chess::client {

/// Games of a collection, to be searched and opened in review.
class GameListScreen : public CollectionScreen {
public:
    static constexpr std::string_view place = "in the list of a file's games";
    static void add_commands(CommandTable& commands);

    /// The match with that number, from 1.
    void pick(const std::string& number);
    std::optional<std::size_t> highlighted() const final;

protected:
    /// The first lists all games. The second lists those, and opens them at that position.
    GameListScreen(Context& context, std::shared_ptr<GameCollection> collection);
    GameListScreen(Context& context, GameSelection selection);

    GameSearch& games() { return games_; }

    /// The match with that number, from 0.
    void open(std::size_t row);

private:
    Frame draw(Canvas& canvas, const Appearance& look) const final;
    KeyHints hints() const final;
    std::vector<std::string> describe() const final;
    void on_pointer(const Pointer& pointer) final;

    void draw_row(Canvas& canvas, Rect line, std::size_t row, const Appearance& look) const;
    void search(const std::string& words);
    const GameIndex& index() const { return collection()->index(); }

    std::string title_;
    GameSearch games_;
    std::optional<Position> opens_at_;
};

}  // namespace chess::client
