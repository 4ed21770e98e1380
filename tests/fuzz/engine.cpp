// What a UCI engine prints.

#include <string_view>

#include "common/base/text.hpp"
#include "common/engine/uci/uci_text.hpp"
#include "common/notation/uci.hpp"
#include "tests/fuzz/target.hpp"

namespace chess::fuzz {

void try_input(std::string_view input) {
    EngineTraits traits;
    for (const std::string_view line : text::split(input, "\n")) {
        traits.note(line);
        if (const auto best = read_best_move(line)) {
            const auto move = parse_uci(*best);
            require(!move || to_uci(*move) == *best, "a best move is read as it was written");
        }
        if (const auto evaluation = read_info(line)) {
            for (const Advantage advantage :
                 {evaluation->advantage.value(), evaluation->advantage.value().reversed()}) {
                require(advantage.winning_chances() >= 0 && advantage.winning_chances() <= 100,
                        "chances are a percentage");
                require(!advantage.text().empty(), "a score can be shown");
            }
        }
    }
    require(text::printable(traits.name()) == traits.name(), "an engine's name is printable");
    require(text::printable(traits.usual_variant()) == traits.usual_variant(), "what is sent back is one line");
}

}  // namespace chess::fuzz
