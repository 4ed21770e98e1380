#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "common/base/result.hpp"
#include "server/domain/match/events.hpp"
#include "server/service/ports/records.hpp"

namespace chess::server {

/// Events for the end of one game's log.
struct Append {
    GameCode game;
    Revision after = 0;  ///< The length of the log before them; 0 starts a new game.
    Events events;
};

/// Runs on the store's thread, so it may use only what it holds by value.
using RecordsWork = std::function<void(const Records&)>;

/// What is stored together or not at all. An event that ends a game enters it in the archive, ratings and all.
struct Commit {
    std::vector<Append> appends;
    RecordsWork edit;
};

enum class StoreFailure : std::uint8_t {
    code_taken,   ///< A new game's code belongs to an older one.
    unavailable,  ///< The store cannot be used just now.
    unreadable,   ///< What is stored for this game is not a log of events.
};

/// Where games and players are kept. Callbacks run on the event loop, never from within the call. What a read gives
/// includes exactly the commits whose callbacks ran before its own.
///
/// A connection has one request in flight and a game one commit, which bounds the operations that can be waiting.
class Store {
public:
    using Committed = std::function<void(std::optional<StoreFailure>)>;
    using StoredGame = Result<Events, StoreFailure>;

    virtual ~Store() = default;

    /// Reports success only once the commit would survive a power cut. An empty one goes to the disk too, and so shows
    /// whether the store works.
    virtual void commit(Commit commit, Committed done) = 0;

    /// Gives no events if there is no such game.
    virtual void load(GameCode game, std::function<void(const StoredGame&)> done) = 0;
    /// For work that changes nothing, which can succeed while the disk is full.
    virtual void consult(RecordsWork work, Committed done) = 0;

    /// These two pass what `work` returns to `done`, or call `failed`.
    template <class Work, class Done>
    void read(Work work, Done done, std::function<void()> failed) {
        auto [run, finish] = joined(std::move(work), std::move(done), std::move(failed));
        consult(std::move(run), std::move(finish));
    }

    template <class Work, class Done>
    void edit(Work work, Done done, std::function<void()> failed) {
        auto [run, finish] = joined(std::move(work), std::move(done), std::move(failed));
        commit({.edit = std::move(run)}, std::move(finish));
    }

    /// For start-up, before any other use. This one blocks, and throws if the store cannot be read.
    virtual void for_each_unfinished(const std::function<void(const GameCode&, const StoredGame&)>& visit) = 0;

private:
    template <class Work, class Done>
    static std::pair<RecordsWork, Committed> joined(Work work, Done done, std::function<void()> failed) {
        const auto answer = std::make_shared<std::vector<std::invoke_result_t<Work, const Records&>>>();
        return {[answer, work = std::move(work)](const Records& records) { answer->push_back(work(records)); },
                [answer, done = std::move(done), failed = std::move(failed)](std::optional<StoreFailure> failure) {
                    failure ? failed() : done(answer->back());
                }};
    }
};

/// What a player is told when the store fails.
inline Refusal storage_unavailable() {
    return {ErrorCode::unavailable, "The server cannot save just now. Nothing is lost; try again shortly."};
}

}  // namespace chess::server
