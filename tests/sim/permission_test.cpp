// Every request, from everyone who should not be able to act for White.
#include "accounts_fixture.hpp"

namespace chess::sim {
namespace {

enum class Role : std::uint8_t { nameless, stranger, spectator, opponent, banned };

struct Permission {
    proto::Request request;
    std::string stranger;
    std::string spectator;
    std::string opponent;
};

/// Alice is to move against bob, has a draw offer from him, and has been challenged by carol.
class Permissions : public WithAccounts {
public:
    explicit Permissions(Transport transport) : WithAccounts(transport) {
        alice_.must(proto::PlayMove{game, "e4"});
        bob_.must(proto::PlayMove{game, "e5"});
        bob_.must(proto::Offer{{game, proto::OfferKind::draw}});
        challenge = carol_.must(proto::Challenge{"alice"}).game;
    }

    void TestBody() override {}  // NOLINT(readability-identifier-naming): GoogleTest's.

    std::string outcome(Role role, const proto::Request& request) {
        if (role == Role::nameless) {
            ScriptedClient nameless(world_);
            return attempt(nameless, request);
        }
        if (role == Role::spectator) guest_.must(proto::Watch{game});
        if (role != Role::banned) return attempt(role == Role::opponent ? bob_ : guest_, request);

        const proto::PlayerId alice = players().account_named("alice")->player.id;
        players().set_banned(alice, true);
        players().note_operator_change(alice);
        wait(3s);
        EXPECT_FALSE(alice_.is_connected());
        ScriptedClient again(world_);
        EXPECT_EQ(again.ask(proto::Hello{.token = alice_token_}), "banned");
        return attempt(again, request);
    }

    std::string attempt(ScriptedClient& client, const proto::Request& request) {
        const std::size_t before = events_stored();
        std::string outcome = client.ask(request);
        EXPECT_TRUE(outcome == "ok" || events_stored() == before) << encode(request);
        return outcome;
    }

    std::size_t events_stored() {
        return world_.store().events_of(game).size() + world_.store().events_of(challenge).size();
    }

    std::vector<Permission> table() const {
        using namespace proto;
        const std::string no = "not_a_player";
        return {
            {Hello{.token = alice_token_}, "bad_request", "bad_request", "bad_request"},
            {Create{}, "ok", "ok", "ok"},
            {Seek{.rated = true}, "login_required", "login_required", "ok"},
            {CancelSeek{}, "ok", "ok", "ok"},
            {Join{game}, "game_full", "game_full", "ok"},
            {Join{challenge}, "game_full", "game_full", "game_full"},
            {Watch{game}, "ok", "ok", "ok"},
            {Unwatch{game}, "ok", "ok", "ok"},
            {proto::PlayMove{game, "Nf3"}, no, no, "not_your_turn"},
            {proto::Resign{game}, no, no, "ok"},
            {proto::Abort{game}, no, no, "not_allowed"},
            {proto::Abort{challenge}, no, no, no},
            {Offer{{game, OfferKind::takeback}}, no, no, "not_allowed"},
            {Offer{{game, OfferKind::rematch}}, no, no, "not_allowed"},
            {Accept{{game, OfferKind::draw}}, no, no, "not_allowed"},
            {Decline{{game, OfferKind::draw}}, no, no, "not_allowed"},
            {proto::Claim{game}, no, no, "not_allowed"},
            {GetPgn{game}, "ok", "ok", "ok"},
            {Ping{}, "ok", "ok", "ok"},
            {Pong{}, "ok", "ok", "ok"},
            {LookAtLobby{}, "ok", "ok", "ok"},
            {LeaveLobby{}, "ok", "ok", "ok"},
            {AcceptSeek{}, "not_allowed", "not_allowed", "not_allowed"},
            {Say{game, "hi"}, no, "ok", "ok"},
            {Mute{}, "ok", "ok", "ok"},
            {Challenge{"alice", {.rated = true}}, "login_required", "login_required", "ok"},
            {DeclineChallenge{challenge}, no, no, no},
            {Register{"alice", password}, "name_taken", "name_taken", "not_allowed"},
            {LogIn{"alice", password}, "ok", "ok", "ok"},
            {LogIn{"alice", "a guess"}, "bad_login", "bad_login", "bad_login"},
            {LogOut{}, "login_required", "login_required", "ok"},
            {ChangePassword{"a guess", password}, "login_required", "login_required", "bad_login"},
            {GetProfile{"alice"}, "ok", "ok", "ok"},
            {GetKeys{}, "ok", "ok", "ok"},
            {RemoveKey{"SHA256:alices"}, "not_allowed", "not_allowed", "not_allowed"},
            {GetSettings{}, "ok", "ok", "ok"},
            {SaveSettings{"theme moss"}, "ok", "ok", "ok"},
            {GetLeaders{}, "ok", "ok", "ok"},
            {GetHistory{}, "ok", "ok", "ok"},
            {GetSummary{game}, "not_allowed", "not_allowed", "not_allowed"},
            {ExportGames{}, "ok", "ok", "ok"},
            {GetReplay{game}, "ok", "ok", "ok"},
            {PlayComputer{}, "ok", "ok", "ok"},
        };
    }

    proto::GameCode game = start_rated(alice_, bob_);
    proto::GameCode challenge;

private:
    ScriptedClient carol_{world_, "carol"};
};

/// Without a player, only the ways in are open, and to a banned player not even those.
std::string expected_of(Role role, const Permission& row) {
    if (role == Role::stranger) return row.stranger;
    if (role == Role::spectator) return row.spectator;
    if (role == Role::opponent) return row.opponent;
    if (std::holds_alternative<proto::Register>(row.request)) return row.stranger;
    if (std::holds_alternative<proto::LogIn>(row.request) && row.stranger != "ok") return row.stranger;
    if (!std::holds_alternative<proto::LogIn>(row.request) && !std::holds_alternative<proto::Hello>(row.request))
        return "hello_required";
    return role == Role::banned ? "banned" : "ok";
}

class EveryRequest : public testing::TestWithParam<Transport> {};

TEST_P(EveryRequest, IsRefusedWhereItShouldBeAndThenChangesNothing) {
    std::set<std::size_t> tried;
    // The world is seeded, so each new one has the same codes.
    for (const Permission& row : Permissions(GetParam()).table()) {
        tried.insert(row.request.index());
        for (const Role role : values_up_to<Role::banned>()) {
            EXPECT_EQ(Permissions(GetParam()).outcome(role, row.request), expected_of(role, row))
                << "role " << static_cast<int>(role) << ": " << encode(row.request);
        }
    }
    EXPECT_EQ(tried.size(), std::variant_size_v<proto::Request>);
}

INSTANTIATE_TEST_SUITE_P(AsJsonLines, EveryRequest, testing::Values(Transport::json_lines));
INSTANTIATE_TEST_SUITE_P(OverAWebSocket, EveryRequest, testing::Values(Transport::websocket));

}  // namespace

}  // namespace chess::sim
