// chess-login-bench: how moves fare, and what memory it takes, while the server hashes 50 logins.
#include <algorithm>
#include <atomic>
#include <thread>

#include <fmt/format.h>

#include "common/cli/command_line.hpp"
#include "tests/harness/process.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

constexpr int login_count = 50;

long peak_kibibytes(pid_t process) {
    const std::string status = read_file(fmt::format("/proc/{}/status", process));
    return std::stol(status.substr(status.find("VmHWM:") + 6));
}

/// Milliseconds from a move to its reply, sorted, for as long as the condition holds.
std::vector<double> time_moves(std::uint16_t port, const std::function<bool(std::size_t)>& goes_on) {
    std::vector<double> times;
    while (goes_on(times.size())) {
        Pair pair(port);
        for (std::size_t ply = 0;
             const char* move : {"a3", "a6", "b3", "b6", "c3", "c6", "d3", "d6", "e3", "e6", "f3", "f6"}) {
            Socket& socket = (ply++ % 2 == 0 ? pair.white : pair.black).socket();
            const auto sent = std::chrono::steady_clock::now();
            socket.write(pair.about({{"type", "move"}, {"move", move}}).dump() + "\n");
            while (!socket.read_line().value().starts_with(R"({"type":"ok")")) {
            }
            times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - sent).count());
        }
    }
    std::ranges::sort(times);
    return times;
}

int run_logins() {
    ServerProgram server({"--trust", "127.0.0.1"});
    const auto request = [](const char* type, int number) {
        return Json{{"type", type}, {"name", fmt::format("pupil{}", number)}, {"password", "correct horse"}};
    };
    for (int i = 0; i < login_count; ++i)
        WireClient(Socket::connect(server.port())).must("register", request("register", i));
    const long one_at_a_time = peak_kibibytes(server.process().id());
    const auto quiet = time_moves(server.port(), [](std::size_t count) { return count < 2000; });

    std::vector<Socket> pupils;
    for (int i = 0; i < login_count; ++i)
        pupils.emplace_back(Socket::connect(server.port())).write(request("login", i).dump() + "\n");
    std::atomic<int> answered = 0;
    int admitted = 0;
    std::jthread waiter([&] {
        for (Socket& pupil : pupils) {
            admitted += pupil.read_line().value().starts_with(R"({"type":"ok")") ? 1 : 0;
            ++answered;
        }
    });
    const auto busy = time_moves(server.port(), [&](std::size_t /*count*/) { return answered < login_count; });
    waiter.join();

    fmt::print("{} of {} logins succeeded beside {} moves\n", admitted, login_count, busy.size());
    for (const std::size_t percent : {50U, 99U}) {
        const double before = quiet.at(quiet.size() * percent / 100);
        const double during = busy.at(busy.size() * percent / 100);
        fmt::print("p{} of a move: {:.2f} ms without logins, {:.2f} ms with: {:.2f} times\n", percent, before, during,
                   during / before);
    }
    const long at_once = peak_kibibytes(server.process().id());
    fmt::print("Peak memory: {} MiB one at a time, {} MiB all at once: {:.2f} times\n", one_at_a_time / 1024,
               at_once / 1024, static_cast<double>(at_once) / static_cast<double>(one_at_a_time));
    return admitted == login_count ? cli::exit_success : cli::exit_failure;
}

}  // namespace

}  // namespace chess::test

int main() {
    return chess::cli::run_program("chess-login-bench", chess::test::run_logins);
}
