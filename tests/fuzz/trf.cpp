// A TRF file from a user, its standings, and its next round.

#include "server/domain/tournaments/trf/trf.hpp"

#include <string_view>

#include "common/base/text.hpp"
#include "server/domain/tournaments/swiss/dutch.hpp"
#include "tests/fuzz/target.hpp"

namespace chess::fuzz {

void try_input(std::string_view input) {
    const auto table = server::read_trf(input);
    if (!table) {
        require(text::printable(table.error().message) == table.error().message, "the cause is printable");
        return;
    }
    const auto again = server::read_trf(server::write_trf(*table, {}, server::PairingSystem::swiss));
    require(again.ok(), "a written table can be read");
    require(server::pair_swiss(*again) == server::pair_swiss(*table), "a written table pairs the same");
}

}  // namespace chess::fuzz
