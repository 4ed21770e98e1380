#pragma once

#include <gmock/gmock.h>

#include "common/base/text.hpp"
#include "common/chess/move_command.hpp"
#include "common/notation/uci.hpp"
#include "scripted_client.hpp"
#include "server/service/ports/learning_records.hpp"

namespace chess::sim {

/// Two guests and an onlooker, and an engine that sees a mate in one and calls all else level.
class WithAnalysis : public testing::Test {
protected:
    /// White allows a mate, and Black misses it.
    static constexpr std::string_view missed_mate = "f3 e5 g4 Nc6 Nh3";

    WithAnalysis() { world_.engines().opinion = &WithAnalysis::mate_or_level; }

    static Evaluation mate_or_level(const Search& search) {
        const Position& position = search.game.position();
        for (const Move move : legal_moves(position)) {
            const auto ending = ending_of(after(position, move));
            if (!ending || ending->winner != position.turn()) continue;
            return {.advantage = Advantage::mate(position.turn() == Color::white, 1),
                    .line = {to_uci(move, position.variant())},
                    .others = {{.advantage = Advantage()}}};
        }
        return {.advantage = Advantage()};
    }

    void wait(Millis time) { world_.timeline().run_for(time); }

    static proto::GameCode play(ScriptedClient& white, ScriptedClient& black, std::string_view moves,
                                proto::Create terms = {}) {
        terms.color = &white == &black ? proto::SeatChoice::both : proto::SeatChoice::white;
        const proto::GameCode game = white.must(terms).game;
        black.must(proto::Join{game});
        for (int ply = 0; const std::string_view move : text::split(moves))
            (ply++ % 2 == 0 ? white : black).must(proto::PlayMove{game, std::string(move)});
        return game;
    }

    /// Black resigns.
    static proto::GameCode finish(ScriptedClient& white, ScriptedClient& black, std::string_view moves = missed_mate,
                                  const proto::Create& terms = {}) {
        const proto::GameCode game = play(white, black, moves, terms);
        black.must(proto::Resign{game});
        return game;
    }

    proto::GameReport analyse(ScriptedClient& asker, const proto::GameCode& game) {
        asker.must(proto::Analyse{{game}});
        wait(5s);
        return asker.must(proto::GetGameReport{{game}}).report.value();
    }

    void restart() {
        world_.crash();
        world_.start();
    }

    World world_{1};
    ScriptedClient wilma_{world_, "wilma"};
    ScriptedClient boris_{world_, "boris"};
    proto::HelloReply boris_greeting_ = boris_.last_reply<proto::HelloReply>();
    ScriptedClient onlooker_{world_, "olive"};
};

}  // namespace chess::sim
