#pragma once

#include "scripted_client.hpp"

namespace chess::sim {

/// Alice, an organiser, and bob, each with a client that knows every variant. The server's file has "camels".
class WithVariants : public testing::Test {
protected:
    static constexpr proto::TimeControl blitz{5min, 3s};

    WithVariants() {
        restart_with_camels("C");
        for (auto [name, token] : {std::pair("alice", &alice_token_), std::pair("bob", &bob_token_)}) {
            const proto::LoginReply login = ScriptedClient(world_).must(proto::Register{name, "correct horse"});
            world_.store().records().players.set_organiser(login.player.id, token == &alice_token_);
            *token = login.token;
        }
        come_back();
    }

    void wait(Millis time) { world_.timeline().run_for(time); }

    /// With pieces that move so on b1 and b8, or with no such variant. Nobody is connected afterwards.
    void restart_with_camels(const std::optional<std::string>& moves) {
        world_.crash();
        world_.variants = {};
        if (moves) {
            world_.variants.add(
                *make_house_variant("camels", {.title = "Camels",
                                               .start = "rlbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RLBQKBNR w KQkq - 0 1",
                                               .pieces = {{.letter = "L", .name = "camel", .moves = *moves}}}));
        }
        world_.start();
    }

    ScriptedClient& connect(const proto::Hello& hello) {
        clients_.emplace_back(world_).must(hello);
        return clients_.back();
    }

    void come_back() {
        alice_ = &connect({.token = alice_token_, .variants = proto::known_variants()});
        bob_ = &connect({.token = bob_token_, .variants = proto::known_variants()});
        wait(1s);
    }

    /// Listed, with Alice as White.
    proto::GameCode start(const std::string& variant, bool rated = false) {
        const proto::Create request{.color = proto::SeatChoice::white,
                                    .clock = blitz,
                                    .variant = proto::VariantName(variant),
                                    .is_private = false,
                                    .rated = rated};
        const proto::GameCode game = alice_->must(request).game;
        bob_->must(proto::Join{game});
        return game;
    }

    /// Rated, and won by Alice.
    proto::GameCode finish(const std::string& variant) {
        const proto::GameCode game = start(variant, true);
        bob_->must(proto::Resign{game});
        wait(1s);
        return game;
    }

    proto::TournamentCode hold(proto::TournamentTerms terms) {
        terms.name = "Camel night";
        terms.variant = proto::VariantName("camels");
        return alice_->must(proto::CreateTournament{terms}).tournament;
    }

    World world_{1};
    std::deque<ScriptedClient> clients_;
    ScriptedClient* alice_ = nullptr;
    ScriptedClient* bob_ = nullptr;
    proto::Token alice_token_;
    proto::Token bob_token_;
};

}  // namespace chess::sim
