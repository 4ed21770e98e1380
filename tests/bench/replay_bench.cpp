// chess-replay-bench: how moves fare while ten connections ask for a long game, or export, without a break.
#include <algorithm>
#include <atomic>
#include <list>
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

constexpr int asker_count = 10;
constexpr int long_game_plies = 600;
constexpr int finished_games = 10;
constexpr int rounds = 5;
constexpr std::chrono::seconds time_per_measurement{1};
constexpr double target_ratio = 2;

/// Throws if the request is refused.
std::string ask(Socket& socket, const Json& request) {
    socket.write(request.dump() + "\n");
    while (true) {
        std::string line = socket.read_line().value();
        if (line.starts_with(R"({"type":"ok")")) return line;
        if (line.starts_with(R"({"type":"error")")) throw std::runtime_error(line);
    }
}

/// Random moves, drawn again until they make a game that is long enough and not over.
std::vector<std::string> long_game() {
    std::mt19937 luck(1);
    while (true) {
        Game game(standard_start());
        std::vector<std::string> moves;
        while (!game.outcome()) {
            if (game.ply() == long_game_plies) return moves;
            const MoveList legal = legal_moves(game.position());
            const auto choice = static_cast<std::ptrdiff_t>(luck() % legal.size());
            moves.push_back(to_uci(*std::next(legal.begin(), choice), Variant::standard));
            if (!game.play(parse_uci(moves.back()).value())) throw std::logic_error("a legal move was refused");
        }
    }
}

std::string play_alone(Socket& socket, const std::vector<std::string>& moves) {
    std::string game = Json::parse(ask(socket, {{"type", "create"}, {"color", "both"}}))["game"];
    for (const std::string& move : moves) ask(socket, {{"type", "move"}, {"game", game}, {"move", move}});
    return game;
}

/// Against an opponent, since only such a game enters the history.
std::string play_and_resign(WireClient& white, WireClient& black, const std::vector<std::string>& moves) {
    std::string game = Json::parse(ask(white.socket(), {{"type", "create"}, {"color", "white"}}))["game"];
    ask(black.socket(), {{"type", "join"}, {"game", game}});
    for (std::size_t ply = 0; const std::string& move : moves)
        ask((ply++ % 2 == 0 ? white : black).socket(), {{"type", "move"}, {"game", game}, {"move", move}});
    ask(white.socket(), {{"type", "resign"}, {"game", game}});
    return game;
}

/// What a bystander waits, in milliseconds, under one kind of load.
struct Load {
    std::string name;
    Json request;  ///< Null for none.
    std::vector<double> moves;
    std::vector<double> hellos;
    int answers = 0;
};

double timed(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median_of(std::vector<double> times) {
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

Json hello_as(const WireClient& player) {
    return {{"type", "hello"}, {"protocol", 1}, {"token", player.greeting()["token"]}};
}

void measure(Load& load, std::uint16_t port, const WireClient& owner, const std::vector<std::string>& moves) {
    WireClient bystander(port, "bystander");
    std::atomic<int> answers = 0;
    std::list<std::jthread> askers;
    for (int i = 0; i < asker_count && !load.request.is_null(); ++i) {
        askers.emplace_back([&](const std::stop_token& stop) {
            Socket socket = Socket::connect(port);
            ask(socket, hello_as(owner));
            for (; !stop.stop_requested(); ++answers) ask(socket, load.request);
        });
    }
    const auto end = std::chrono::steady_clock::now() + time_per_measurement;
    while (std::chrono::steady_clock::now() < end) {
        const std::string game = play_alone(bystander.socket(), {});
        for (std::size_t ply = 0; ply < 20; ++ply) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));  // So that a move finds the server as it is.
            const Json move{{"type", "move"}, {"game", game}, {"move", moves.at(ply)}};
            load.moves.push_back(timed([&] { ask(bystander.socket(), move); }));
        }
        ask(bystander.socket(), {{"type", "resign"}, {"game", game}});
        Socket returning = Socket::connect(port);
        load.hellos.push_back(timed([&] { ask(returning, hello_as(bystander)); }));
    }
    load.answers += answers;
    for (std::jthread& asker : askers) asker.request_stop();
}

int run_replays() {
    const ServerProgram server({"--trust", "127.0.0.1"});
    const std::vector<std::string> moves = long_game();
    WireClient owner(server.port(), "owner");
    WireClient opponent(server.port(), "opponent");
    std::string finished;
    for (int i = 0; i < finished_games; ++i) finished = play_and_resign(owner, opponent, moves);
    const std::string unfinished = play_alone(owner.socket(), moves);

    std::vector<Load> loads{{"quiet", nullptr},
                            {"pgn of a game under way", {{"type", "pgn"}, {"game", unfinished}}},
                            {"pgn of a finished game", {{"type", "pgn"}, {"game", finished}}},
                            {"export", {{"type", "export"}}}};
    for (int round = 0; round < rounds; ++round) {
        for (Load& load : loads) measure(load, server.port(), owner, moves);
    }
    bool meets_target = true;
    for (const Load& load : loads) {
        const double ratio = median_of(load.moves) / median_of(loads.front().moves);
        fmt::print("{}: median of {} moves {:.2f} ms, {:.2f} times the quiet one; of hello {:.2f} ms; {} answers\n",
                   load.name, load.moves.size(), median_of(load.moves), ratio, median_of(load.hellos), load.answers);
        meets_target = meets_target && ratio <= target_ratio;
    }
    return meets_target ? cli::exit_success : cli::exit_failure;
}

}  // namespace

}  // namespace chess::test

int main() {
    return chess::cli::run_program("chess-replay-bench", chess::test::run_replays);
}
