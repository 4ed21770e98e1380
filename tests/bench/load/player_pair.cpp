#include "tests/bench/load/player_pair.hpp"

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace chess::load {

PlayerPair::PlayerPair(const LinkContext& link_context, const Plan& plan, const Line& line)
    : tally_(link_context.measurements),
      plan_(plan),
      line_(line),
      white_(link_context, *this),
      black_(link_context, *this) {
    if (plan.relay_bytes) return;
    begin(Step::greeting, 2);
    white_.say_hello();
    black_.say_hello();
}

void PlayerPair::play_at(Instant due) {
    due_.push_back(due);
    if (step_ == Step::resting) return move_on();
    if (step_ != Step::failed) ++tally_.late;
}

void PlayerPair::play_flat_out(std::int64_t moves) {
    flat_out_ = moves;
    if (step_ == Step::resting) move_on();
}

void PlayerPair::on_reply(std::string_view line) {
    if (step_ == Step::creating) game_ = field_of(line, R"("game")");
    count_line();
}

void PlayerPair::on_state(const Link& link, std::string_view line) {
    const bool is_next_ply =
        step_ == Step::moving &&
        (plan_.relay_bytes || text::to_integer<std::size_t>(field_of(line, R"("ply")")) == ply_ + 1);
    const bool has_ended = !plan_.relay_bytes && field_of(line, R"("status")") == "finished";
    if (has_ended != (step_ == Step::resigning) || step_ == Step::resting || (step_ == Step::moving && !is_next_ply)) {
        if (step_ != Step::failed)
            tally_.fail(has_ended ? "a game ended by " + text::printable(field_of(line, R"("reason")"))
                                  : "a state was not the one due");
        return on_failure();
    }
    if (is_next_ply && &link != &mover()) {
        tally_.delays.add(std::chrono::steady_clock::now() - timed_from_);
        tally_.state_bytes += std::ssize(line) + 1;
    }
    count_line();
}

void PlayerPair::count_line() {
    if (is_at_rest() || --awaited_ > 0) return;
    if (step_ == Step::greeting || step_ == Step::resigning) return create();
    if (step_ == Step::creating) {
        begin(Step::joining, 3);
        return black_.send(fmt::format(R"({{"type":"join","game":"{}"}})", game_));
    }
    if (step_ == Step::moving) ++ply_;
    move_on();
}

void PlayerPair::create() {
    const std::string clock = plan_.clock ? fmt::format(R"({{"initial_ms":{},"increment_ms":{}}})",
                                                        plan_.clock->initial.count(), plan_.clock->increment.count())
                                          : "null";
    ply_ = 0;
    begin(Step::creating, 2);
    white_.send(fmt::format(R"({{"type":"create","color":"white","private":{},"clock":{}}})", !plan_.listed, clock));
}

void PlayerPair::move_on() {
    step_ = Step::resting;
    if (due_.empty() && flat_out_ == 0) return;
    if (plan_.relay_bytes) ply_ %= line_.size();
    if (ply_ == line_.size()) {
        begin(Step::resigning, 3);
        return mover().send(fmt::format(R"({{"type":"resign","game":"{}"}})", game_));
    }
    if (due_.empty()) {
        --flat_out_;
        timed_from_ = std::chrono::steady_clock::now();
    } else {
        timed_from_ = due_.front();
        due_.pop_front();
    }
    begin(Step::moving, 3);
    mover().send(fmt::format(R"({{"type":"move","game":"{}","move":"{}"}})", game_, line_[ply_]));
}

}  // namespace chess::load
