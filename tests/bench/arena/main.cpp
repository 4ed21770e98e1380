// chess-arena-bench: the delay of a move in a large arena, beside that in as many ordinary games.
#include <csignal>

#include <fmt/format.h>

#include "common/base/environment.hpp"
#include "common/cli/command_line.hpp"
#include "tests/bench/arena/paced_bot.hpp"
#include "tests/bench/load/loop.hpp"
#include "tests/harness/process.hpp"

namespace chess::load {
namespace {

constexpr std::string_view arena_clock = R"("clock":{"initial_ms":300000,"increment_ms":0})";

struct ArenaPlan {
    int bots = 1000;
    int onlookers = 100;
    int seconds = 90;
};

std::optional<ArenaPlan> read_arena_plan(int argc, const char* const* argv) {
    using Takes = cli::Option::Takes;
    ArenaPlan plan;
    const cli::CommandLine command_line{
        .program = "chess-arena-bench",
        .summary = "Times the moves of bots that seek games, and then of as many in an arena.",
        .examples = "Example:\n  chess-arena-bench --bots 200 --seconds 30",
        .options = {
            {"--bots", Takes::value, "N", "Players (default: 1000)",
             [&](const std::string& value) { plan.bots = cli::integer_in(value, 4, 2000); }},
            {"--onlookers", Takes::value, "N", "Those of them who follow the standings too (default: 100)",
             [&](const std::string& value) { plan.onlookers = cli::integer_in(value, 0, 2000); }},
            {"--seconds", Takes::value, "N", "Length of each half (default: 90)",
             [&](const std::string& value) { plan.seconds = cli::integer_in(value, 1, 3000); }},
        }};
    return command_line.parse(argc, argv) ? std::optional(plan) : std::nullopt;
}

/// An account that the operator has made an organiser. It asks one thing at a time.
class ArenaOrganiser final : private Link::Listener {
public:
    ArenaOrganiser(const LinkContext& link_context, const std::string& data_dir)
        : context_(link_context.context), link_(link_context, *this) {
        const std::string token(
            field_of(ask(R"({"type":"register","name":"organiser","password":"correct horse"})"), R"("token")"));
        test::Program grant({test::program("chess-server"), "organiser", "organiser", "--data-dir", data_dir});
        if (grant.process().wait() != 0) throw std::runtime_error(grant.output());
        ask(fmt::format(R"({{"type":"hello","protocol":1,"token":"{}"}})", token));
    }

    const std::string& ask(std::string_view request) {
        reply_.clear();
        link_.send(request);
        if (!run_until(context_, [this] { return !reply_.empty(); }))
            throw std::runtime_error("the server does not answer");
        return reply_;
    }

private:
    void on_reply(std::string_view line) override { reply_ = line; }
    void on_state(const Link& /*link*/, std::string_view /*line*/) override {}
    void on_failure() override { throw std::runtime_error("the organiser was refused"); }

    asio::io_context& context_;
    Link link_;
    std::string reply_;
};

/// On a server of its own. Returns the p99, or nothing if anything failed.
std::optional<double> time_moves(const ArenaPlan& plan, bool in_arena) {
    const test::TemporaryFolder folder;
    const std::string data_dir = folder / "data";
    test::Program server({test::program("chess-server"), "--bind", "127.0.0.1", "--port", "0", "--trust", "127.0.0.1",
                          "--data-dir", data_dir});
    const std::vector<Line> lines = move_scripts(200, PacedBot::longest_game);
    Measurements seen;
    asio::io_context context{1};
    const LinkContext link_context{context, server.announced_port(), nullptr, seen};

    ArenaOrganiser organiser(link_context, data_dir);
    const std::string code(
        field_of(organiser.ask(fmt::format(
                     R"({{"type":"create_tournament","name":"Bench","format":"arena","minutes":60,{}}})", arena_clock)),
                 R"("tournament")"));
    const auto about_it = [&](std::string_view type) {
        return fmt::format(R"({{"type":"{}","tournament":"{}"}})", type, code);
    };
    const std::string seek = fmt::format(R"({{"type":"seek",{}}})", arena_clock);

    std::deque<PacedBot> bots;
    recruit(context, bots, plan.bots, [&](int number) {
        PacedBot::Orders orders =
            in_arena ? PacedBot::Orders{.first = {about_it("enter")}} : PacedBot::Orders{{seek}, seek};
        if (in_arena && number < plan.onlookers) orders.first.push_back(about_it("tournament"));
        bots.emplace_back(link_context, lines, std::move(orders), static_cast<unsigned>(number));
    });
    seen.delays = {};
    if (in_arena) organiser.ask(about_it("start_round"));
    context.restart();
    context.run_for(std::chrono::seconds(plan.seconds));

    int finished = 0;
    for (const PacedBot& bot : bots) finished += bot.games_finished();
    fmt::print("{}: {} games finished, {} moves, median {:.2f} ms, p99 {:.2f} ms, longest {:.2f} ms\n",
               in_arena ? "Arena" : "Seeks", finished / 2, seen.delays.count(), seen.delays.quantile(0.5),
               seen.delays.quantile(0.99), seen.delays.quantile(1));
    for (const auto& [what, times] : seen.errors) fmt::print("  {}: {}\n", what, times);
    return seen.errors.empty() && seen.delays.count() > 0 ? std::optional(seen.delays.quantile(0.99)) : std::nullopt;
}

}  // namespace
}  // namespace chess::load

int main(int argc, char** argv) {
    using namespace chess;
    return cli::run_program("chess-arena-bench", [&] {
        const auto plan = load::read_arena_plan(argc, argv);
        if (!plan) return cli::exit_success;
        std::signal(SIGPIPE, SIG_IGN);
        allow_all_open_files();
        const auto ordinary = load::time_moves(*plan, false);
        const auto arena = load::time_moves(*plan, true);
        const double target = 2 * ordinary.value_or(0) + 10;
        const bool is_met = ordinary && arena && *arena <= target;
        fmt::print("The target for the arena's p99 is {:.2f} ms\n{}\n", target, is_met ? "Met" : "Missed");
        return is_met ? cli::exit_success : cli::exit_failure;
    });
}
