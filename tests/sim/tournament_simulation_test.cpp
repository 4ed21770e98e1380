// Whole tournaments by the clock, with crashes, failed commits, no-shows and late entries, and an audit of the store.
#include "server/domain/tournaments/board_games.hpp"
#include "server/service/games/game_stream.hpp"
#include "tournament_fixture.hpp"

namespace chess::sim {
namespace {

namespace event = server::tournaments;

/// Enters, plays short games, now and then misses one or pauses, and comes back after whatever befalls the server.
class Competitor {
public:
    Competitor(World& world, proto::TournamentCode code, Millis enters_at)
        : world_(world), luck_(world.timeline()), code_(std::move(code)), enters_at_(enters_at) {}

    void act() {
        if (wire_ == nullptr || !wire_->is_up() || !is_greeted_) return greet();
        if (luck_.time() >= enters_at_ && luck_.percent(is_in_ ? 3 : 60)) send(proto::EnterTournament{code_}, entering);
        if (is_in_ && luck_.below(300) == 0) send(proto::WithdrawFromTournament{.tournament = code_, .pause = true});
        if (is_in_ && luck_.below(300) == 0) send(proto::AskForBye{code_});
        if (!game_ || game_->status != proto::Status::active || misses_it_) return;
        if (game_->ply >= 3 && luck_.percent(30)) return send(proto::Resign{game_->game});
        if (game_->ply >= 2 && luck_.percent(20)) return send(proto::Offer{{game_->game, proto::OfferKind::draw}});
        if (game_->seats[game_->turn]->id == id_) send(proto::PlayMove{game_->game, game_->legal.front(), game_->rev});
    }

private:
    static constexpr std::int64_t greeting = 1;
    static constexpr std::int64_t entering = 2;

    void greet() {
        if (wire_ != nullptr && wire_->is_up() && luck_.time() < greeted_at_ + 3s) return;
        if (wire_ != nullptr) wire_->cut(true);
        is_greeted_ = false;
        greeted_at_ = luck_.time();
        wire_ = world_.connect([this](std::string_view line) { receive(line); });
        if (wire_ != nullptr) send(proto::Hello{.token = token_}, greeting);
    }

    void send(const proto::Request& request, std::int64_t id = 0) { wire_->to_server(encode(request, id)); }

    void receive(std::string_view line) {
        const proto::DecodedNotice heard = *proto::decode_notice(line);
        if (const auto* state = std::get_if<proto::State>(&heard.notice.value())) {
            if (!game_ || game_->game != state->game) misses_it_ = luck_.percent(12);
            game_ = *state;
        }
        const auto* ok = std::get_if<proto::Ok>(&heard.notice.value());
        if (ok != nullptr && heard.id == proto::RequestId(entering)) is_in_ = true;
        if (ok == nullptr || heard.id != proto::RequestId(greeting)) return;
        const proto::HelloReply reply = *proto::read_reply<proto::HelloReply>(*ok);
        id_ = reply.player.id;
        token_ = reply.token;
        is_greeted_ = true;
    }

    World& world_;
    Timeline& luck_;
    proto::TournamentCode code_;
    Millis enters_at_;
    Wire* wire_ = nullptr;
    Millis greeted_at_{};
    bool is_greeted_ = false;
    bool is_in_ = false;
    bool misses_it_ = false;
    proto::PlayerId id_;
    std::optional<proto::Token> token_;
    std::optional<proto::State> game_;
};

/// What the runs of one format have met, so that none passes for want of trouble.
struct Troubles {
    int crashes = 0;
    int no_shows = 0;
    int late_entries = 0;
    int games = 0;
};

class TroubledTournament : public WithTournament {
public:
    TroubledTournament(std::uint32_t seed, proto::TournamentFormat format, Troubles& troubles)
        : WithTournament(seed), format_(format), troubles_(troubles) {}

    void TestBody() override {  // NOLINT(readability-identifier-naming): GoogleTest's.
        world_.limits.restart_grace = 10s;
        create({.format = format_,
                .clock = proto::TimeControl{1min, 0s},
                .rounds = 4,
                .minutes = 2,
                .starts_at = now() + 15s,
                .interval = 4s,
                .no_show = 8s});
        const int early = format_ == proto::TournamentFormat::swiss || is_arena() ? 9 : 3;
        for (int i = 0; i < early + 2; ++i)
            field_.emplace_back(world_, code_, world_.timeline().time() + (i < early ? 0s : 22s));
        for (int second = 0; second < 1500 && (second % 10 != 0 || !stored().is_finished()); ++second)
            live_through_a_second(second);
        audit();
    }

private:
    bool is_arena() const { return format_ == proto::TournamentFormat::arena; }

    void live_through_a_second(int second) {
        Timeline& luck = world_.timeline();
        world_.start();
        world_.store().failing = second > 12 && luck.percent(3);
        world_.store().hides_failures = luck.percent(50);
        world_.store().loses_answers = second > 12 && !world_.store().failing && luck.percent(3);
        for (Competitor& one : field_) one.act();
        const Millis first_part = luck.up_to(1s);
        wait(first_part);
        if (second > 12 && (luck.percent(4) || second == 30)) {
            world_.crash();
            ++troubles_.crashes;
        }
        wait(1s - first_part);
    }

    void audit() {
        const event::Tournament tournament = stored();
        ASSERT_TRUE(tournament.is_finished()) << name_of(tournament.status());
        audit_events();
        std::set<proto::GameCode> on_boards;
        std::map<std::pair<int, int>, int> meetings;
        for (int round = 1; round <= tournament.rounds_begun(); ++round) {
            for (int number = 1; number <= std::ssize(tournament.boards_of(round)); ++number) {
                const event::Board& board = tournament.board({round, number});
                if (board.game) audit_game(tournament, {round, number});
                if (board.game) on_boards.insert(*board.game);
                const bool counts =
                    format_ != proto::TournamentFormat::swiss || board.result <= proto::BoardResult::black_wins;
                if (board.black && counts) ++meetings[std::minmax(board.white, *board.black)];
            }
        }
        for (const auto& [game, log] : world_.store().logs())
            EXPECT_TRUE(log.empty() || on_boards.contains(game)) << game;
        troubles_.games += static_cast<int>(on_boards.size());
        if (is_arena()) return;
        const int most = format_ == proto::TournamentFormat::double_round_robin ? 2 : 1;
        for (const auto& [pair, times] : meetings) {
            const bool were_there_from_the_start = tournament.entrant(pair.second).boards.front().round == 1;
            if (were_there_from_the_start) {
                EXPECT_EQ(times, most) << pair.first << " and " << pair.second;
            }
            EXPECT_LE(times, most);
        }
        const auto drawn = std::ssize(tournament.draw());
        EXPECT_EQ(tournament.rounds_begun(), drawn == 0 ? 4 : (drawn + drawn % 2 - 1) * most);
    }

    void audit_game(const event::Tournament& tournament, event::BoardNumber number) {
        const event::Board& board = tournament.board(number);
        const auto match = server::read_match(world_.store().records().streams, board.game.value(), Instant());
        ASSERT_TRUE(match) << match.error().message;
        EXPECT_EQ(*match->terms().tournament, event::place_of(tournament, number));
        EXPECT_EQ(match->seats().white->id, tournament.entrant(board.white).player->id);
        if (is_arena() && !board.result) return;  // It outlasted the arena.
        const Outcome outcome = match->game().outcome().value();
        if (outcome.reason != Reason::aborted) {
            EXPECT_EQ(name_of(board.result.value()), result_of(outcome));
        } else {
            const proto::EntrantNumber mover = match->turn() == Color::white ? board.white : board.black.value();
            EXPECT_EQ(board.result_for(mover), proto::RoundResult::forfeit_loss);
        }
    }

    /// Replays the stream: no board is scored twice, and a game opens only for two who are present and free.
    void audit_events() {
        event::Events events;
        for (const auto log = world_.store().records().streams.events_of(event::stream_of(code_));
             const server::StoredEvent& one : log.value())
            events.push_back({one.at, event::decode_change(one.body).value()});
        event::Tournament so_far = event::Tournament::replay(code_, std::span(events).first(1));
        for (const event::Event& next : std::span(events).subspan(1)) {
            if (const auto* scored = std::get_if<event::Scored>(&next.change)) {
                EXPECT_TRUE(so_far.pending().contains({scored->round, scored->board}));
            } else if (const auto* changed = std::get_if<event::AttendanceChanged>(&next.change)) {
                troubles_.no_shows += changed->attendance == proto::Attendance::no_show ? 1 : 0;
            } else if (const auto* opened = std::get_if<event::BoardsOpened>(&next.change)) {
                audit_seats(so_far, opened->boards);
            } else if (std::holds_alternative<event::Entered>(next.change) && so_far.began_at()) {
                ++troubles_.late_entries;
            }
            so_far.apply(next);
        }
    }

    static void audit_seats(const event::Tournament& before, const event::Seatings& boards) {
        std::set<proto::EntrantNumber> seated;
        for (const event::Seating& board : boards) {
            for (const proto::EntrantNumber number : std::set{board.white, board.black.value_or(board.white)}) {
                const event::Entrant& entrant = before.entrant(number);
                EXPECT_TRUE(seated.insert(number).second);
                EXPECT_TRUE(entrant.is_present() || !board.game);
                EXPECT_TRUE(entrant.boards.empty() || !before.board(entrant.boards.back()).is_pending());
            }
        }
    }

    proto::TournamentFormat format_;
    Troubles& troubles_;
    std::deque<Competitor> field_;
};

class EachFormat : public testing::TestWithParam<proto::TournamentFormat> {};

TEST_P(EachFormat, ComesThroughCrashesWithNoRoundOrResultLostOrDoubled) {
    Troubles troubles;
    for (std::uint32_t seed = 1; seed <= 1 + SEEDS_PER_BATCH / 8 && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        TroubledTournament(seed, GetParam(), troubles).TestBody();
    }
    EXPECT_GT(troubles.crashes, 0);
    EXPECT_GT(troubles.games, 0);
    if (SEEDS_PER_BATCH < 8) return;  // One run need not meet the rest.
    EXPECT_GT(troubles.no_shows, 0);
    EXPECT_GT(troubles.late_entries, 0);
}

INSTANTIATE_TEST_SUITE_P(Simulated, EachFormat, testing::ValuesIn(values_of(proto::TournamentFormat{})),
                         [](const auto& format) { return std::string(name_of(format.param)); });

}  // namespace
}  // namespace chess::sim
