#include "client/screens/explorer/own_games.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "common/pgn/reader.hpp"

namespace chess::client {
namespace {

/// The pages of an export, in memory. Its collection owns it, so the fetching ends with that.
class ExportedPages final : public GameSource {
public:
    explicit ExportedPages(Context& context) : context_(context) {}

    /// Returns false if the first page cannot be asked for.
    bool fill(const std::shared_ptr<GameCollection>& collection) {
        collection_ = collection;
        return ask({});
    }

    std::string fetch(const GameIndex::Place& place) const override {
        return text_.substr(std::min(static_cast<std::size_t>(place.begin), text_.size()),
                            static_cast<std::size_t>(place.end - place.begin));
    }

private:
    bool ask(const proto::ExportGames& request, Millis delay = {}) {
        const auto on_refused = [this, request](const proto::Error& refusal) {
            if (refusal.code != proto::ErrorCode::rate_limited) return give_up(refusal.message);
            ask_for_more(request, std::chrono::seconds(1));
        };
        return context_.send(request,
                             {life_.guard([this](const proto::ExportReply& page) { take(page); }),
                              life_.guard(on_refused), life_.guard([this] { give_up("The connection was lost."); })},
                             delay);
    }

    void ask_for_more(const proto::ExportGames& request, Millis delay = {}) {
        if (!ask(request, delay)) give_up("The connection was lost.");
    }

    void take(const proto::ExportReply& page) {
        const auto offset = std::ssize(text_);
        text_ += page.pgn;
        GameIndex::Batch batch;
        pgn::Reader reader([&](const pgn::Entry& entry) {
            if (games_ == most_own_games) return;
            ++games_;
            GameIndex::Listing& listing = batch.entries.emplace_back(GameIndex::Listing::of(entry));
            listing.entry.place.begin += offset;
            listing.entry.place.end += offset;
            listing.entry.own_side = own_side_in(entry.record.tags);
        });
        reader.feed(page.pgn);
        reader.finish();
        const bool is_full = games_ == most_own_games || text_.size() >= most_own_games_bytes;
        if (page.next && is_full) batch.failure = "the older games are too many";
        const bool wants_more = page.next && !is_full && !page.pgn.empty();
        batch.is_last = !wants_more;
        deliver(std::move(batch));
        if (wants_more) ask_for_more(proto::ExportGames{{page.next}});
    }

    /// Nothing for a game in which the player had both.
    std::optional<Color> own_side_in(const pgn::Tags& tags) const {
        const std::string& name = context_.session().me().name;
        const bool is_white = tags.find("White") == name;
        if (is_white == (tags.find("Black") == name)) return std::nullopt;
        return is_white ? Color::white : Color::black;
    }

    void give_up(const std::string& sentence) {
        context_.warn(sentence);
        deliver({.is_last = true, .failure = sentence});
    }

    void deliver(GameIndex::Batch batch) const {
        if (const auto collection = collection_.lock()) collection->take(std::move(batch));
    }

    Context& context_;
    std::weak_ptr<GameCollection> collection_;
    std::string text_;
    std::size_t games_ = 0;
    LifeSign life_;
};

}  // namespace

std::shared_ptr<GameCollection> fetch_own_games(Context& context) {
    const auto pages = std::make_shared<ExportedPages>(context);
    auto collection = std::make_shared<GameCollection>(context, "Your games", pages);
    return pages->fill(collection) ? collection : nullptr;
}

}  // namespace chess::client
