#include "client/core/game_collection.hpp"

#include <algorithm>
#include <utility>

namespace chess::client {

void GameCollection::take(GameIndex::Batch batch) {
    index_.take(std::move(batch), context_.openings());
    index_more();
}

void GameCollection::replace(std::size_t number, GameIndex::Listing listing) {
    index_.replace(number, std::move(listing), context_.openings());
    positions_.renew(number, index_.lines());
    ++replacements_;
}

void GameCollection::index_positions() {
    wants_positions_ = true;
    index_more();
}

void GameCollection::index_more() {
    constexpr std::size_t most = PositionIndex::Part::most_games;
    const std::size_t first = positions_.games();
    const std::size_t count = std::min(index_.lines().size() - first, most);
    // Behind a file that is being read, parts double in size: the first answer comes at once, and the parts are few.
    const bool awaits_more = index_.is_loading() && count < std::min(first, most);
    if (!wants_positions_ || has_job_ || count == 0 || awaits_more) return;

    const auto lines = std::make_shared<std::vector<MainLine>>(index_.lines().range(first, count));
    const auto part = std::make_shared<PositionIndex::Part>();
    const auto on_done = [part, replacements = replacements_, weak = weak_from_this()] {
        const auto self = weak.lock();
        if (!self) return;
        // Otherwise it may have a game as that was before it was saved, and is made again.
        if (self->replacements_ == replacements) self->positions_.add(std::move(*part));
        self->has_job_ = false;
        self->index_more();
    };
    has_job_ = true;
    context_.effects().jobs.push_back({[part, lines] { *part = PositionIndex::Part(*lines); }, on_done});
}

CollectionScreen* CollectionScreen::topmost(const Context& context) {
    CollectionScreen* found = nullptr;
    for (Screen* screen : context.screens().all()) {
        if (auto* list = dynamic_cast<CollectionScreen*>(screen)) found = list;
    }
    return found;
}

}  // namespace chess::client
