// Every request, from everyone who should not be able to act for White, or for the club.
#include "accounts_fixture.hpp"
#include "server/service/tournaments/tournament_stream.hpp"

namespace chess::sim {
namespace {

enum class Role : std::uint8_t { nameless, banned, stranger, spectator, opponent, organiser };

struct Permission {
    proto::Request request;
    std::string stranger;
    std::string spectator;
    std::string opponent;
    std::string organiser;
};

/// Alice is to move against bob, has a draw offer from him, and has been challenged by carol, who has reported her.
/// Olga runs a Swiss over the board, whose first round is over; bob has entered it late.
class Permissions : public WithAccounts {
public:
    explicit Permissions(Transport transport) : WithAccounts(transport) {
        alice_.must(proto::PlayMove{game, "e4"});
        bob_.must(proto::PlayMove{game, "e5"});
        bob_.must(proto::Offer{{game, proto::OfferKind::draw}});
        challenge = carol_.must(proto::Challenge{"alice"}).game;
        carol_.must(proto::ReportPlayer{"alice", "She wins too much."});

        ScriptedClient first(world_);
        const proto::LoginReply login = first.must(proto::Register{"Olga", password});
        players().set_organiser(login.player.id, true);
        olga_.must(proto::Hello{.token = login.token});
        swiss = olga_.must(proto::CreateTournament{{.name = "Open", .over_the_board = true, .rounds = 3}}).tournament;
        for (const char* name : {"One", "Two"}) olga_.must(proto::AddEntrant{swiss, name});
        olga_.must(proto::StartRound{{swiss}});
        olga_.must(proto::SetResult{swiss, 1, 1, proto::BoardResult::draw});
        bob_.must(proto::EnterTournament{swiss});
    }

    void TestBody() override {}  // NOLINT(readability-identifier-naming): GoogleTest's.

    std::string outcome(Role role, const proto::Request& request) {
        if (role == Role::nameless) {
            ScriptedClient nameless(world_);
            return attempt(nameless, request);
        }
        if (role == Role::spectator) guest_.must(proto::Watch{game});
        if (role == Role::organiser) return attempt(olga_, request);
        if (role != Role::banned) return attempt(role == Role::opponent ? bob_ : guest_, request);

        if (alice_.is_connected()) ban_alice();
        ScriptedClient again(world_);
        EXPECT_EQ(again.ask(proto::Hello{.token = alice_token_}), "banned");
        return attempt(again, request);
    }

    void ban_alice() {
        const proto::PlayerId alice = players().account_named("alice")->player.id;
        players().set_banned(alice, true);
        players().note_operator_change(alice);
        wait(3s);
        EXPECT_FALSE(alice_.is_connected());
    }

    std::string attempt(ScriptedClient& client, const proto::Request& request) {
        const std::size_t before = events_stored();
        std::string outcome = client.ask(request);
        EXPECT_TRUE(outcome == "ok" || events_stored() == before) << encode(request);
        return outcome;
    }

    std::size_t events_stored() {
        const server::Records records = world_.store().records();
        return world_.store().events_of(game).size() + world_.store().events_of(challenge).size() +
               static_cast<std::size_t>(records.streams.length_of(server::tournaments::stream_of(swiss))) +
               records.acts.latest({}).acts.size();
    }

    std::vector<Permission> table() const {
        using namespace proto;
        const std::string no = "not_a_player";
        const std::string lacks_role = "not_an_organiser";
        return {
            {Hello{.token = alice_token_}, "bad_request", "bad_request", "bad_request", "bad_request"},
            {Create{}, "ok", "ok", "ok", "ok"},
            {Seek{.rated = true}, "login_required", "login_required", "ok", "ok"},
            {CancelSeek{}, "ok", "ok", "ok", "ok"},
            {Join{game}, "game_full", "game_full", "ok", "game_full"},
            {Join{challenge}, "game_full", "game_full", "game_full", "game_full"},
            {Watch{game}, "ok", "ok", "ok", "ok"},
            {Unwatch{game}, "ok", "ok", "ok", "ok"},
            {proto::PlayMove{game, "Nf3"}, no, no, "not_your_turn", no},
            {proto::Resign{game}, no, no, "ok", no},
            {proto::Abort{game}, no, no, "not_allowed", no},
            {proto::Abort{challenge}, no, no, no, no},
            {Offer{{game, OfferKind::takeback}}, no, no, "not_allowed", no},
            {Offer{{game, OfferKind::rematch}}, no, no, "not_allowed", no},
            {Accept{{game, OfferKind::draw}}, no, no, "not_allowed", no},
            {Decline{{game, OfferKind::draw}}, no, no, "not_allowed", no},
            {proto::Claim{game}, no, no, "not_allowed", no},
            {GetPgn{game}, "ok", "ok", "ok", "ok"},
            {Ping{}, "ok", "ok", "ok", "ok"},
            {Pong{}, "ok", "ok", "ok", "ok"},
            {LookAtLobby{}, "ok", "ok", "ok", "ok"},
            {LeaveLobby{}, "ok", "ok", "ok", "ok"},
            {AcceptSeek{}, "not_allowed", "not_allowed", "not_allowed", "not_allowed"},
            {Say{game, "hi"}, no, "ok", "ok", no},
            {Mute{}, "ok", "ok", "ok", "ok"},
            {Challenge{"alice", {.rated = true}}, "login_required", "login_required", "ok", "ok"},
            {DeclineChallenge{challenge}, no, no, no, no},
            {Register{"alice", password}, "name_taken", "name_taken", "not_allowed", "not_allowed"},
            {LogIn{"alice", password}, "ok", "ok", "ok", "ok"},
            {LogIn{"alice", "a guess"}, "bad_login", "bad_login", "bad_login", "bad_login"},
            {LogOut{}, "login_required", "login_required", "ok", "ok"},
            {ChangePassword{"a guess", password}, "login_required", "login_required", "bad_login", "bad_login"},
            {GetProfile{"alice"}, "ok", "ok", "ok", "ok"},
            {GetKeys{}, "ok", "ok", "ok", "ok"},
            {RemoveKey{"SHA256:alices"}, "not_allowed", "not_allowed", "not_allowed", "not_allowed"},
            {CreateApiToken{"A board"}, "login_required", "login_required", "ok", "ok"},
            {ListApiTokens{}, "login_required", "login_required", "ok", "ok"},
            {RevokeApiToken{"0123456789ab"}, "login_required", "login_required", "not_allowed", "not_allowed"},
            {CheckApiTokens{{alice_token_}}, "ok", "ok", "ok", "ok"},
            {BecomeBot{}, "login_required", "login_required", "not_allowed", "ok"},
            {GetSettings{}, "ok", "ok", "ok", "ok"},
            {SaveSettings{"theme moss"}, "ok", "ok", "ok", "ok"},
            {GetLeaders{}, "ok", "ok", "ok", "ok"},
            {ListVariants{}, "ok", "ok", "ok", "ok"},
            {GetHistory{}, "ok", "ok", "ok", "ok"},
            {GetSummary{game}, "not_allowed", "not_allowed", "not_allowed", "not_allowed"},
            {ExportGames{}, "ok", "ok", "ok", "ok"},
            {GetReplay{game}, "ok", "ok", "ok", "ok"},
            {GetState{game}, "ok", "ok", "ok", "ok"},
            {GetOngoing{}, "ok", "ok", "ok", "ok"},
            {GetChat{game}, "ok", "ok", "ok", "ok"},
            {GetRecord{game}, "ok", "ok", "ok", "ok"},
            {LookUpPlayers{{"alice"}}, "ok", "ok", "ok", "ok"},
            {ListBots{}, "ok", "ok", "ok", "ok"},
            {GetGameReport{{game}}, "ok", "ok", "ok", "ok"},
            {Analyse{{game}}, "not_allowed", "not_allowed", "not_allowed", "not_allowed"},
            {Retry{game, 1, "c5"}, "not_allowed", "not_allowed", "not_allowed", "not_allowed"},
            {GetOpeningResults{}, "ok", "ok", "ok", "ok"},
            {NextPuzzle{}, "ok", "ok", "ok", "ok"},
            {PuzzleMove{"e4"}, "not_started", "not_started", "not_started", "not_started"},
            {PuzzleHelp{}, "not_started", "not_started", "not_started", "not_started"},
            {GetPuzzleSummary{}, "ok", "ok", "ok", "ok"},
            {PlayComputer{}, "ok", "ok", "ok", "ok"},
            {WatchPlayer{"alice"}, "no_such_game", "no_such_game", "no_such_game", "no_such_game"},
            {proto::GoBerserk{game}, no, no, "not_allowed", no},
            {ListTournaments{}, "ok", "ok", "ok", "ok"},
            {LookAtTournament{swiss}, "ok", "ok", "ok", "ok"},
            {LookAwayFromTournament{}, "ok", "ok", "ok", "ok"},
            {ExportTournament{swiss}, "ok", "ok", "ok", "ok"},
            {EnterTournament{swiss}, "ok", "ok", "ok", "ok"},
            {WithdrawFromTournament{swiss}, no, no, "ok", no},
            {AskForBye{swiss}, no, no, "ok", no},
            {EnterTournament{swiss, 1}, lacks_role, lacks_role, lacks_role, "ok"},
            {WithdrawFromTournament{swiss, 1}, lacks_role, lacks_role, lacks_role, "ok"},
            {AskForBye{swiss, 1}, lacks_role, lacks_role, lacks_role, "ok"},
            {CreateTournament{{.name = "Another", .rounds = 5}}, lacks_role, lacks_role, lacks_role, "ok"},
            {AddEntrant{swiss, "alice"}, lacks_role, lacks_role, lacks_role, "ok"},
            {PairRound{{swiss}}, lacks_role, lacks_role, lacks_role, "ok"},
            {SetPairing{swiss, 1, 3}, lacks_role, lacks_role, lacks_role, "ok"},
            {StartRound{{swiss}}, lacks_role, lacks_role, lacks_role, "ok"},
            {SetResult{swiss, 1, 1, BoardResult::white_wins}, lacks_role, lacks_role, lacks_role, "ok"},
            {EndTournament{{swiss}}, lacks_role, lacks_role, lacks_role, "ok"},
            {PublishTournament{swiss}, lacks_role, lacks_role, lacks_role, "ok"},
            {ListMembers{}, "ok", "ok", "ok", "ok"},
            {EnterRoom{}, "ok", "ok", "ok", "ok"},
            {LeaveRoom{}, "ok", "ok", "ok", "ok"},
            {Block{"alice"}, "ok", "ok", "ok", "ok"},
            {ListBlocked{}, "ok", "ok", "ok", "ok"},
            {ReportPlayer{"alice", "Rude.", game}, "ok", "ok", "ok", "ok"},
            {SayInRoom{"hi"}, "not_allowed", "not_allowed", "not_allowed", "not_allowed"},
            {AcceptInvitation{"a guess", password}, "bad_invitation", "bad_invitation", "bad_invitation",
             "bad_invitation"},
            {InviteMembers{}, lacks_role, lacks_role, lacks_role, "ok"},
            {RenameMember{"alice", "alicia"}, lacks_role, lacks_role, lacks_role, "ok"},
            {Announce{"Pizza."}, lacks_role, lacks_role, lacks_role, "ok"},
            {ListReports{}, lacks_role, lacks_role, lacks_role, "ok"},
            {CloseReport{1}, lacks_role, lacks_role, lacks_role, "ok"},
            {ImposeSanction{"alice", SanctionKind::silence, "Rude."}, lacks_role, lacks_role, lacks_role, "ok"},
            {ListActs{}, lacks_role, lacks_role, lacks_role, "ok"},
            {LiftSanction{"alice"}, lacks_role, lacks_role, lacks_role, "not_allowed"},
        };
    }

    proto::GameCode game = start_rated(alice_, bob_);
    proto::GameCode challenge;
    proto::TournamentCode swiss;

private:
    ScriptedClient carol_{world_, "carol"};
    ScriptedClient olga_{world_};
};

/// Without a player, only the ways in are open, and to a banned player not even those.
std::string expected_of(Role role, const Permission& row) {
    if (role == Role::stranger) return row.stranger;
    if (role == Role::spectator) return row.spectator;
    if (role == Role::opponent) return row.opponent;
    if (role == Role::organiser) return row.organiser;
    if (std::holds_alternative<proto::AcceptInvitation>(row.request)) return row.stranger;
    if (std::holds_alternative<proto::CheckApiTokens>(row.request)) return row.stranger;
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
    const std::vector<Permission> table = Permissions(GetParam()).table();
    for (const Role role : values_up_to<Role::organiser>()) {
        std::optional<Permissions> world;
        for (const Permission& row : table) {
            tried.insert(row.request.index());
            if (!world) world.emplace(GetParam());
            const std::string outcome = world->outcome(role, row.request);
            EXPECT_EQ(outcome, expected_of(role, row))
                << "role " << static_cast<int>(role) << ": " << encode(row.request);
            // A refusal leaves the world as it was, so the next request can use it too.
            if (outcome == "ok") world.reset();
        }
    }
    EXPECT_EQ(tried.size(), std::variant_size_v<proto::Request>);
}

INSTANTIATE_TEST_SUITE_P(AsJsonLines, EveryRequest, testing::Values(Transport::json_lines));
INSTANTIATE_TEST_SUITE_P(OverAWebSocket, EveryRequest, testing::Values(Transport::websocket));

}  // namespace

}  // namespace chess::sim
