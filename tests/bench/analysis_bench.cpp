// chess-analysis-bench: how others' moves fare while the server analyses ten games at once.
#include <algorithm>
#include <random>
#include <thread>

#include <fmt/format.h>

#include "common/chess/game.hpp"
#include "common/chess/legality.hpp"
#include "common/chess/setup.hpp"
#include "common/cli/command_line.hpp"
#include "common/notation/uci.hpp"
#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using Clock = std::chrono::steady_clock;
using Times = std::vector<double>;  // In milliseconds.

constexpr int analyses_at_once = 10;
constexpr int plies = 80;
constexpr std::chrono::seconds time_per_half{15};
constexpr double times_the_quiet = 2;
constexpr double target_allowance = 10;

/// Without the check against the schema, which would be timed too. Throws if the request is refused.
Json reply_to(Socket& socket, const Json& request) {
    socket.write(request.dump() + "\n");
    while (true) {
        const std::string line = socket.read_line().value();
        if (line.starts_with(R"({"type":"ok")")) return Json::parse(line);
        if (line.starts_with(R"({"type":"error")")) throw std::runtime_error(line);
    }
}

/// Random moves, drawn again until they make a game that is long enough and not over.
std::vector<std::string> unfinished_game(std::mt19937& luck) {
    while (true) {
        Game game(standard_start());
        std::vector<std::string> moves;
        while (!game.outcome()) {
            if (game.ply() == plies) return moves;
            const MoveList legal = legal_moves(game.position());
            const Move move = legal[luck() % legal.size()];
            moves.push_back(to_uci(move, Variant::standard));
            game.play_unchecked(move);
        }
    }
}

/// Plays both sides, adds what each move took, and resigns.
std::string play_out(Socket& socket, std::mt19937& luck, Times& times) {
    std::string game = reply_to(socket, {{"type", "create"}, {"color", "both"}})["game"];
    for (const std::string& move : unfinished_game(luck)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));  // So that a move finds the server as it is.
        const Clock::time_point start = Clock::now();
        reply_to(socket, {{"type", "move"}, {"game", game}, {"move", move}});
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    reply_to(socket, {{"type", "resign"}, {"game", game}});
    return game;
}

double print_p99(std::string_view name, Times times) {
    std::ranges::sort(times);
    const double p99 = times.at(times.size() * 99 / 100);
    fmt::print("{}: {} moves, median {:.2f} ms, p99 {:.2f} ms\n", name, times.size(), times.at(times.size() / 2), p99);
    return p99;
}

/// Throws unless that game's analysis has begun and is still under way.
int percent_analysed(Socket& socket, const std::string& game) {
    const int percent = reply_to(socket, {{"type", "game_report"}, {"game", game}}).value("percent", 0);
    if (percent == 0) throw std::runtime_error("an analysis did not run throughout the measurement");
    return percent;
}

int run_analyses() {
    const ServerProgram server({"--trust", "127.0.0.1"});
    WireClient owner(server.port(), "owner");
    WireClient bystander(server.port(), "bystander");
    std::mt19937 luck(1);
    const auto measure = [&](Times& times) {
        for (const auto end = Clock::now() + time_per_half; Clock::now() < end;)
            play_out(bystander.socket(), luck, times);
    };

    Times unused;
    std::vector<std::string> games(analyses_at_once);
    for (std::string& game : games) game = play_out(owner.socket(), luck, unused);

    Times quiet;
    Times busy;
    measure(quiet);
    for (const std::string& game : games) reply_to(owner.socket(), {{"type", "analyse"}, {"game", game}});
    measure(busy);
    int least_done = 100;
    for (const std::string& game : games) least_done = std::min(least_done, percent_analysed(owner.socket(), game));

    const double limit = times_the_quiet * print_p99("quiet", quiet) + target_allowance;
    const double p99 = print_p99(fmt::format("during {} analyses", analyses_at_once), busy);
    fmt::print("the target is {:.2f} ms; each analysis has reached at least {}%\n", limit, least_done);
    return p99 <= limit ? cli::exit_success : cli::exit_failure;
}

}  // namespace
}  // namespace chess::test

int main() {
    return chess::cli::run_program("chess-analysis-bench", chess::test::run_analyses);
}
