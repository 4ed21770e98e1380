#pragma once

#include <memory>

#include "client/lichess/adapter/wiring.hpp"
#include "client/lichess/api/stream.hpp"

namespace chess::client::lichess {

/// The player's seek. One with a clock stands while its stream is open. One by correspondence stays on the site, and
/// the API cannot withdraw it.
class Seeker {
public:
    /// From the end of a seek's stream to the news of its game.
    static constexpr std::chrono::seconds longest_wait{3};

    explicit Seeker(const Wiring& wiring) : wiring_(wiring) {}

    void handle(const proto::Seek& seek, const Answer<proto::SeekReply>& answer);
    void handle(const proto::CancelSeek& request, const Answer<proto::Done>& answer);
    void on_started(const ListedGame& game);

private:
    void place_slow(const proto::Seek& seek, const Answer<proto::SeekReply>& answer);
    void on_end(const HttpFailure* failure);
    void settle(const proto::Error* refusal);
    void withdraw();

    Wiring wiring_;
    std::optional<Answer<proto::SeekReply>> unanswered_;
    std::unique_ptr<Stream> stream_;
    Handle deadline_;
};

}  // namespace chess::client::lichess
