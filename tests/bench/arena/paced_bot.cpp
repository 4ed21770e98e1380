#include "tests/bench/arena/paced_bot.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::load {

PacedBot::PacedBot(const LinkContext& link_context, const std::vector<Line>& lines, Orders orders, unsigned seed)
    : tally_(link_context.measurements),
      lines_(lines),
      orders_(std::move(orders)),
      luck_(seed + 1),
      timer_(link_context.context),
      link_(link_context, *this) {
    link_.say_hello();
}

void PacedBot::on_reply(std::string_view line) {
    --unanswered_;
    if (!id_.empty()) return;
    id_ = field_of(line, R"("id")");
    unanswered_ = static_cast<int>(orders_.first.size());
    for (const std::string& request : orders_.first) link_.send(request);
}

void PacedBot::on_state(const Link& /*link*/, std::string_view line) {
    if (const auto sent = std::exchange(moved_at_, std::nullopt))
        tally_.delays.add(std::chrono::steady_clock::now() - *sent);
    if (field_of(line, R"("status")") == "finished") {
        ++games_finished_;
        if (orders_.after_each_game) send_after(rest, *orders_.after_each_game, false);
        return;
    }
    const std::size_t ply = text::to_integer<std::size_t>(field_of(line, R"("ply")")).value_or(0);
    if ((field_of(line, R"("white":{"id")") == id_) != (ply % 2 == 0)) return;

    // Both sides take the line and its length from the code.
    const std::string_view game = field_of(line, R"("game")");
    const std::size_t choice = std::hash<std::string_view>()(game);
    const Millis thought(500 + luck_() % 1000);
    if (ply >= longest_game - choice % 41)
        return send_after(thought, fmt::format(R"({{"type":"resign","game":"{}"}})", game), false);
    send_after(thought,
               fmt::format(R"({{"type":"move","game":"{}","move":"{}"}})", game, lines_[choice % lines_.size()][ply]),
               true);
}

void PacedBot::send_after(Millis wait, std::string request, bool is_move) {
    timer_.expires_after(wait);
    timer_.async_wait([this, request = std::move(request), is_move](const std::error_code& cancelled) {
        if (cancelled) return;
        if (is_move) moved_at_ = std::chrono::steady_clock::now();
        link_.send(request);
    });
}

}  // namespace chess::load
