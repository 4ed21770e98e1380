#include "client/lichess/adapter/seeker.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/lichess/adapter/board_rules.hpp"
#include "client/lichess/api/calls.hpp"

namespace chess::client::lichess {

void Seeker::handle(const proto::Seek& seek, const Answer<proto::SeekReply>& answer) {
    withdraw();
    if (const auto refusal = objection_to(seek, board_rules().seeks)) return answer.refuse(*refusal);
    if (seek.days) return place_slow(seek, answer);
    if (const auto refusal = wiring_.api.obstacle()) return answer.refuse(*refusal);
    unanswered_ = answer;
    const auto on_open = [this] {
        stream_->allow_silence();
        settle(nullptr);
    };
    stream_ = std::make_unique<Stream>(
        wiring_.api, calls::seek(seek),
        Stream::Handlers{.on_open = on_open,
                         .on_line = [](std::string_view /*none_is_promised*/) {},
                         .on_end = std::bind_front(&Seeker::on_end, this),
                         .on_refused = [this](const proto::Error& refusal) { settle(&refusal); }});
}

void Seeker::handle(const proto::CancelSeek& /*request*/, const Answer<proto::Done>& answer) {
    withdraw();
    if (std::exchange(wiring_.memory.slow_seek, std::nullopt))
        wiring_.outlet.remark(fmt::format("Your correspondence seek stays on {} until someone takes it.",
                                          wiring_.api.outside().site_name()));
    answer.accept();
}

void Seeker::on_started(const ListedGame& game) {
    if (game.is_slow) return wiring_.memory.slow_seek.reset();
    if (game.is_playable) withdraw();
}

void Seeker::place_slow(const proto::Seek& seek, const Answer<proto::SeekReply>& answer) {
    // The screen asks again on each connection, and a second seek would be a second game.
    if (wiring_.memory.slow_seek == seek) return answer.accept();
    wiring_.memory.slow_seek = seek;
    const auto on_refused = [this, answer](const proto::Error& refusal) {
        wiring_.memory.slow_seek.reset();
        answer.refuse(refusal);
    };
    wiring_.api.ask(calls::seek(seek), answer.on_body(), on_refused);
}

/// It was taken, has lapsed or was cut. The next connection finds out which, and seeks again if there is no game.
void Seeker::on_end(const HttpFailure* failure) {
    const HttpFailure cause = failure != nullptr ? *failure : HttpFailure{"it has dropped your seek"};
    deadline_ = wiring_.api.outside().after(longest_wait, [this, cause] { wiring_.api.lose(cause); });
}

void Seeker::settle(const proto::Error* refusal) {
    const auto answer = std::exchange(unanswered_, std::nullopt);
    if (!answer) return;
    if (refusal != nullptr) return answer->refuse(*refusal);
    answer->accept();
}

void Seeker::withdraw() {
    settle(nullptr);
    stream_.reset();
    deadline_.reset();
}

}  // namespace chess::client::lichess
