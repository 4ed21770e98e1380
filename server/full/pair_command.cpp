#include "server/full/pair_command.hpp"

#include <ostream>
#include <stdexcept>
#include <system_error>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "server/domain/tournaments/swiss/dutch.hpp"
#include "server/domain/tournaments/trf/trf.hpp"

namespace chess::server {
namespace {

std::optional<std::string> obstacle_to_pairing(const Crosstable& table) {
    if (std::ssize(table.rows) > largest_swiss_field)
        return fmt::format("there are {} players, and at most {} can be paired", table.rows.size(),
                           largest_swiss_field);
    if (table.rounds_begun >= table.total_rounds)
        return fmt::format("the event is over: round {} was its last", table.total_rounds);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const std::vector<RoundEntry>& rounds = table.rows[row].rounds;
        for (std::size_t round = 0; round < rounds.size(); ++round) {
            if (rounds[round].result == RoundResult::pending)
                return fmt::format("the game of player {} in round {} has no result", row + 1, round + 1);
        }
    }
    return std::nullopt;
}

}  // namespace

void print_next_round(const std::string& file, std::ostream& out) {
    const bool is_piped = file == "-";
    const auto refusal = [&](std::string_view cause) {
        return std::runtime_error(fmt::format("{}: {}", is_piped ? "standard input" : text::printable(file), cause));
    };
    std::optional<std::string> bytes;
    try {
        bytes = files::read_small(is_piped ? "/dev/stdin" : file);
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_too_large) throw refusal("it is too large: the limit is 1 MiB");
        throw refusal(error.code().message());
    }
    if (!bytes) throw refusal("there is no such file");
    const auto table = read_trf(*bytes);
    if (!table) throw refusal(table.error().message);
    if (const auto obstacle = obstacle_to_pairing(*table)) throw refusal(*obstacle);
    const auto pairs = pair_swiss(*table);
    if (!pairs) throw refusal(fmt::format("no legal pairing is left for round {}", table->rounds_begun + 1));

    out << pairs->size() << '\n';
    for (const Pair& pair : *pairs) out << pair.white << ' ' << pair.black.value_or(0) << '\n';
}

}  // namespace chess::server
