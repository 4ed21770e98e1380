#include "scripted_client.hpp"

namespace chess::sim {
namespace {

using proto::LobbyList;
using proto::LobbyPage;
using proto::LookAtLobby;

class InTheLobby : public ScriptedGame {
protected:
    static proto::Seek seek_of(int minutes) { return {.clock = proto::TimeControl{std::chrono::minutes(minutes), 0s}}; }
    LobbyPage page() {
        wait(2s);
        return onlooker_.last<LobbyPage>();
    }

    ScriptedClient onlooker_{world_, "olga"};
};

TEST_F(InTheLobby, ASeekCanBeAcceptedOnceByAnotherAndBecomesAListedGame) {
    onlooker_.ask(LookAtLobby{});
    white_.ask(seek_of(5));
    const proto::AcceptSeek accept{page().entries.at(0).number};
    EXPECT_EQ(white_.ask(accept), "not_allowed");
    EXPECT_EQ(onlooker_.ask(accept), "ok");
    EXPECT_EQ(black_.ask(accept), "not_allowed");
    EXPECT_EQ(page().total, 0);

    onlooker_.ask(LookAtLobby{LobbyList::games});
    ASSERT_EQ(page().total, 1) << "the private game is in no list";
    EXPECT_EQ(page().entries[0].game, onlooker_.last<proto::State>().game);
    white_.ask(proto::Abort{onlooker_.last<proto::State>().game});
    EXPECT_EQ(page().total, 0);
}

TEST_F(InTheLobby, ASeekEndsWithItsConnectionOrItsPlayersNextGame) {
    onlooker_.ask(LookAtLobby{});
    white_.ask(seek_of(5));
    black_.ask(seek_of(6));
    EXPECT_EQ(page().total, 2);
    black_.disconnect();
    EXPECT_EQ(page().total, 1);
    white_.ask(proto::Create{.color = proto::SeatChoice::both});
    EXPECT_EQ(page().total, 0);
}

TEST_F(InTheLobby, PagesAreShortAndChangesComeInBatchesToThoseLooking) {
    onlooker_.ask(LookAtLobby{});
    for (int minutes = 1; minutes <= 6; ++minutes) {
        white_.send(seek_of(minutes));
        black_.send(seek_of(minutes + 10));
    }
    const LobbyPage first = page();
    EXPECT_EQ(onlooker_.count<LobbyPage>(), 2);
    EXPECT_EQ(white_.count<LobbyPage>(), 0);
    EXPECT_TRUE(first.more);
    onlooker_.ask(LookAtLobby{.after = first.entries.at(9).number});
    EXPECT_EQ(page().entries.size(), 2);

    onlooker_.ask(proto::LeaveLobby{});
    white_.ask(proto::CancelSeek{});
    EXPECT_EQ(page().total, 12);
}

TEST_F(InTheLobby, PlayersAreListedWhileConnected) {
    onlooker_.ask(LookAtLobby{LobbyList::players});
    EXPECT_EQ(page().total, 3);
    white_.disconnect();
    EXPECT_EQ(page().entries.at(0).players.at(0).name, "boris");
}

TEST_F(InTheLobby, SpectatorsAreCountedForThePlayers) {
    onlooker_.ask(proto::Watch{game_});
    black_.ask(proto::Watch{game_});
    wait(2s);
    EXPECT_EQ(white_.last<proto::Spectators>().count, 1);
    onlooker_.disconnect();
    wait(2s);
    EXPECT_EQ(white_.last<proto::Spectators>().count, 0);
}

TEST_F(InTheLobby, PlayersAndSpectatorsChatApart) {
    EXPECT_EQ(onlooker_.ask(proto::Say{game_, "psst"}), "not_a_player");
    onlooker_.ask(proto::Watch{game_});
    black_.ask(proto::Watch{game_});
    onlooker_.ask(proto::Say{game_, "Qh5 wins"});
    white_.ask(proto::Say{game_, "good luck"});
    wait(1s);
    EXPECT_EQ(black_.count<proto::Said>(), 1);
    EXPECT_EQ(black_.last<proto::Said>().text, "good luck");
    EXPECT_EQ(onlooker_.last<proto::Said>().text, "Qh5 wins");

    black_.ask(proto::Mute{});
    white_.ask(proto::Say{game_, "hurry up"});
    wait(1s);
    EXPECT_EQ(black_.count<proto::Said>(), 1);
}

TEST_F(InTheLobby, ChatIsShortPrintableAndUnhurried) {
    for (const std::string& text :
         {std::string(" "), std::string(141, 'a'), std::string("\033[2J"), text::encode(std::u32string(1, 0x202E))}) {
        EXPECT_EQ(white_.ask(proto::Say{game_, text}), "bad_request");
    }
    for (int i = 0; i < 5; ++i) EXPECT_EQ(white_.ask(proto::Say{game_, text::encode(std::u32string(140, U'é'))}), "ok");
    wait(8s);
    EXPECT_EQ(white_.ask(proto::Say{game_, "again"}), "rate_limited");
    wait(2s);
    EXPECT_EQ(white_.ask(proto::Say{game_, "again"}), "ok");
}

TEST_F(InTheLobby, GuessingCodesIsSlowedWithoutStoppingPlayersAtThatAddress) {
    for (int i = 0; i < 30; ++i)
        EXPECT_EQ(onlooker_.ask(proto::Watch{proto::GameCode(std::to_string(i))}), "no_such_game");
    EXPECT_EQ(onlooker_.ask(proto::Watch{game_}), "rate_limited") << "a right guess must look like a wrong one";
    EXPECT_EQ(white_.ask(proto::PlayMove{game_, "Nf3"}), "ok");
    wait(1min);
    EXPECT_EQ(onlooker_.ask(proto::Watch{game_}), "ok");
}

}  // namespace
}  // namespace chess::sim
