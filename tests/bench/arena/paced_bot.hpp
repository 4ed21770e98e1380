#pragma once

#include <random>

#include <asio/steady_timer.hpp>

#include "tests/bench/load/link.hpp"
#include "tests/bench/load/move_scripts.hpp"

namespace chess::load {

/// Plays whatever games it is given, a move in about a second, and resigns each somewhere between plies 20 and 60. A
/// move's delay runs from when it is sent until the state that has it comes.
class PacedBot final : private Link::Listener {
public:
    static constexpr int longest_game = 60;

    struct Orders {
        std::vector<std::string> first;  ///< Requests to send after `hello`.
        std::optional<std::string> after_each_game;
    };

    /// The lines must outlive it.
    PacedBot(const LinkContext& link_context, const std::vector<Line>& lines, Orders orders, unsigned seed);

    bool is_at_rest() const { return unanswered_ <= 0; }
    int games_finished() const { return games_finished_; }

private:
    /// As long as an arena lets its players rest.
    static constexpr Millis rest{3000};

    void on_reply(std::string_view line) override;
    void on_state(const Link& link, std::string_view line) override;
    void on_failure() override { unanswered_ = 0; }
    void send_after(Millis wait, std::string request, bool is_move);

    Measurements& tally_;
    const std::vector<Line>& lines_;
    Orders orders_;
    std::minstd_rand luck_;
    asio::steady_timer timer_;
    Link link_;
    std::string id_;
    int unanswered_ = 1;
    int games_finished_ = 0;
    std::optional<Instant> moved_at_;
};

}  // namespace chess::load
