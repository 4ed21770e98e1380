#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/context.hpp"
#include "client/model/index/position_index.hpp"

namespace chess::client {

/// The games of a file, or of the player's history, which lists and the explorer share. It must be held by a
/// `shared_ptr`. Indexing goes on for as long as it lives, whatever screen is showing.
class GameCollection : public std::enable_shared_from_this<GameCollection> {
public:
    GameCollection(Context& context, std::string name, std::shared_ptr<GameSource> source)
        : context_(context), index_(std::move(name)), source_(std::move(source)) {}

    const GameIndex& index() const { return index_; }
    const std::shared_ptr<GameSource>& source() const { return source_; }

    void take(GameIndex::Batch batch);

    /// That game has been saved in its place.
    void replace(std::size_t number, GameIndex::Listing listing);
    /// How often that has happened.
    std::size_t replacements() const { return replacements_; }

    /// Starts to index the positions off the loop, of the games so far and of those that are still to come.
    void index_positions();
    const PositionIndex& positions() const { return positions_; }
    bool is_indexing() const { return wants_positions_ && (index_.is_loading() || has_job_); }

private:
    void index_more();

    Context& context_;
    GameIndex index_;
    std::shared_ptr<GameSource> source_;
    PositionIndex positions_;
    std::size_t replacements_ = 0;
    bool wants_positions_ = false;
    bool has_job_ = false;
};

/// Some games of a collection, and the position at which they are to be opened.
struct GameSelection {
    std::shared_ptr<GameCollection> collection;
    std::string title;
    std::vector<std::size_t> games;
    Position position;
};

/// A screen that lists games of a collection.
class CollectionScreen : public Screen {
public:
    /// The one that is nearest to the top, or null.
    static CollectionScreen* topmost(const Context& context);

    const std::shared_ptr<GameCollection>& collection() const { return collection_; }

    /// The number of the highlighted game.
    virtual std::optional<std::size_t> highlighted() const = 0;

protected:
    CollectionScreen(Context& context, std::shared_ptr<GameCollection> collection)
        : Screen(context), collection_(std::move(collection)) {}

private:
    std::shared_ptr<GameCollection> collection_;
};

}  // namespace chess::client
