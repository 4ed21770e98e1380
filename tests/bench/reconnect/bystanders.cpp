#include "tests/bench/reconnect/bystanders.hpp"

#include <algorithm>
#include <utility>

#include "tests/bench/load/loop.hpp"

namespace chess::load {

Bystanders::Bystanders(std::uint16_t port, int games, Millis longest_play)
    : lines_(move_scripts(games, static_cast<int>(longest_play / thought))) {
    plan_.clock = {.initial = 2 * thought, .increment = thought};
    const LinkContext link_context{.context = context_, .port = port, .tls = &tls_, .measurements = measurements_};
    recruit(context_, pairs_, games,
            [&](int number) { pairs_.emplace_back(link_context, plan_, lines_.at(static_cast<std::size_t>(number))); });
    const Instant start = std::chrono::steady_clock::now();
    for (int number = 0; number < games; ++number) due_.emplace_back(start + thought * number / games);
}

DelayHistogram Bystanders::play_until(const std::function<bool()>& is_over) {
    while (!is_over()) {
        const Instant next = play_due_moves();
        context_.restart();
        context_.run_one_until(next);
    }
    if (!settle(context_, pairs_)) throw std::runtime_error("the server does not answer");
    return std::exchange(measurements_.delays, {});
}

Instant Bystanders::play_due_moves() {
    const Instant now = std::chrono::steady_clock::now();
    Instant next = now + thought;
    for (std::size_t i = 0; i < pairs_.size(); ++i) {
        if (!pairs_[i].is_at_rest() || pairs_[i].has_failed()) continue;
        const Instant due = due_[i].value_or(now + thought);
        if (due <= now) {
            due_[i].reset();
            pairs_[i].play_flat_out(1);
        } else {
            due_[i] = due;
            next = std::min(next, due);
        }
    }
    return next;
}

std::int64_t Bystanders::lost() const {
    return std::ranges::count_if(pairs_, &PlayerPair::has_failed);
}

}  // namespace chess::load
