#include "tests/bench/load/passive_client.hpp"

#include <chrono>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::load {

void PassiveClient::on_reply(std::string_view /*line*/) {
    if (seat_ == nullptr) is_settled_ = true;
    if (seat_ != nullptr && !std::exchange(is_greeted_, true))
        link_.send(fmt::format(R"({{"type":"watch","game":"{}"}})", seat_->game));
}

void PassiveClient::on_state(const Link& /*link*/, std::string_view line) {
    if (!std::exchange(is_settled_, true) && is_deaf_) link_.stop_reading();
    // A full state can bring several moves at once.
    const int ply = text::to_integer<int>(field_of(line, R"("ply")")).value_or(0);
    while (seat_ != nullptr && ply_ < ply) tally_.delays.add(std::chrono::steady_clock::now() - seat_->due_at(++ply_));
}

}  // namespace chess::load
