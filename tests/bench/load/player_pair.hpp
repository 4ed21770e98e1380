#pragma once

#include <cstdint>
#include <list>
#include <string>
#include <string_view>

#include "tests/bench/load/link.hpp"
#include "tests/bench/load/move_scripts.hpp"
#include "tests/bench/load/plan.hpp"

namespace chess::load {

/// Two players who play one game after another. Each step is over once both have heard all that it causes.
class PlayerPair final : private Link::Listener {
public:
    /// Greets and opens the first game. Both must outlive it, and the line sets the length of each game.
    PlayerPair(const LinkContext& link_context, const Plan& plan, const Line& line);

    /// The delay of a move counts from when it was due or, if it has no such time, from when it is sent.
    void play_at(Instant due);
    void play_flat_out(std::int64_t moves);

    /// With nothing left to do, which includes having failed.
    bool is_at_rest() const { return step_ == Step::resting || step_ == Step::failed; }
    bool has_failed() const { return step_ == Step::failed; }
    const std::string& game() const { return game_; }

private:
    enum class Step : std::uint8_t { greeting, creating, joining, moving, resigning, resting, failed };

    void on_reply(std::string_view line) override;
    void on_state(const Link& link, std::string_view line) override;
    void on_failure() override { step_ = Step::failed; }

    void begin(Step step, int lines) {
        step_ = step;
        awaited_ = lines;
    }
    void count_line();
    void create();
    void move_on();
    Link& mover() { return ply_ % 2 == 0 ? white_ : black_; }

    Measurements& tally_;
    const Plan& plan_;
    const Line& line_;
    Link white_;
    Link black_;
    std::string game_ = "relays";
    Step step_ = Step::resting;
    int awaited_ = 0;
    std::size_t ply_ = 0;
    std::list<Instant> due_;  ///< No more than the plan has moves.
    std::int64_t flat_out_ = 0;
    Instant timed_from_;
};

}  // namespace chess::load
