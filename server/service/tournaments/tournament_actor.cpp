#include "server/service/tournaments/tournament_actor.hpp"

#include <fmt/format.h>

#include "server/domain/match/opening.hpp"
#include "server/domain/tournaments/board_games.hpp"
#include "server/domain/tournaments/formats.hpp"
#include "server/domain/tournaments/news.hpp"

namespace chess::server::tournaments {

TournamentActor::TournamentActor(Tournament tournament, const Surroundings& surroundings)
    : StreamActor(surroundings.ports.store, stream_of(tournament.code()), tournament.revision()),
      tournament_(std::move(tournament)),
      director_(director_of(tournament_)),
      surroundings_(surroundings),
      timer_(surroundings.ports.scheduler.make_timer([this] {
          if (must_catch_up_) catch_up();
          submit({Wake{}});
      })) {
    watch_the_time();
}

TournamentView TournamentActor::view_for(const PlayerInfo& viewer) {
    return {*director_, standings_ ? *standings_ : standings_.emplace(director_->standings()), viewer};
}

Context TournamentActor::context() const {
    return {
        .now = now().wall,
        .is_online = [this](const PlayerId& player) { return surroundings_.players.is_present_for(player, kind()); },
        .endings = endings_,
        .is_pairing = is_pairing_,
        .last_pairing = last_pairing_,
        .boards_from_last_pairing = boards_from_last_pairing_,
        .up_since = surroundings_.up_since,
        .restart_grace = surroundings_.restart_grace};
}

void TournamentActor::submit(Order order, Done done) {
    auto organiser = order.organiser;
    enqueue(std::move(order), now(),
            [this, organiser = std::move(organiser), done = std::move(done)](const std::optional<Refusal>& refusal) {
                if (refusal || !needed_job_) return done(refusal);
                work_out(std::exchange(needed_job_, {}), organiser, done);
            });
}

void TournamentActor::catch_up() {
    must_catch_up_ = false;
    for (int round = 1; round <= tournament_.rounds_begun(); ++round) {
        for (const Board& board : tournament_.boards_of(round)) {
            if (!board.game) continue;
            if (board.result) {
                annul_game_of(board);
            } else if (!tournament_.is_finished() && surroundings_.games.find(*board.game) == nullptr) {
                look_up_game(*board.game);
            } else if (const GameActor* game = surroundings_.games.find(*board.game)) {
                on_game_over(game->match(), false);
            }
        }
    }
}

void TournamentActor::look_up_game(const GameCode& game) {
    surroundings_.games.load(game, [weak = weak_from_this()](const Result<GameActor*, Refusal>& loaded) {
        const auto self = weak.lock();
        if (!self) return;
        if (!loaded) {
            // If its record is damaged, this goes on until an organiser sets the result.
            self->must_catch_up_ = true;
            self->retry_at_ = self->now().instant + retry_interval;
            return self->watch_the_time();
        }
        const Match& match = (*loaded)->match();
        self->on_game_over(match, false);
        if (match.status() == Status::finished) return;
        // It was stored by a commit whose answer was lost, so its players have yet to hear of it.
        for (const PlayerInfo* player : match.players()) {
            for (Session* session : self->surroundings_.players.sessions_of(player->id))
                self->surroundings_.games.brief(match, *session);
        }
    });
}

void TournamentActor::on_game_over(const Match& match, bool waiting_side_is_away) {
    const auto& place = match.terms().tournament;
    if (!place || match.status() != Status::finished) return;
    const BoardNumber number{place->round, place->board};
    if (!tournament_.pending().contains(number)) return;
    endings_.try_emplace(number, ending_of(match, waiting_side_is_away));
    watch_the_time();
}

Result<TournamentActor::Proposal, Refusal> TournamentActor::decide(const Order& order, const Moment& /*arrival*/) {
    const Context known = context();
    needed_job_ = {};
    Ruling ruling = director_->decide(order.command, known);
    if (ruling.refusal) return *ruling.refusal;
    needed_job_ = std::move(ruling.job);
    new_games_.clear();

    Proposal proposal;
    if (order.organiser && !ruling.changes.empty()) {
        proposal.edit = [act = proto::Act{known.now, *order.organiser, act_of(ruling.changes.front(), tournament_)}](
                            const Records& records) { records.acts.add(act); };
    }
    BoardNumber next{tournament_.rounds_begun(), 1};
    if (next.round > 0) next.board += static_cast<int>(tournament_.boards_of(next.round).size());
    for (Change& change : ruling.changes) {
        if (std::holds_alternative<RoundBegan>(change)) next = {next.round + 1, 1};
        if (auto* opened = std::get_if<BoardsOpened>(&change)) draw_games(*opened, next, known.now);
        if (std::holds_alternative<Finished>(change)) proposal.closes = true;
        proposal.events.push_back({known.now, std::move(change)});
    }
    for (const NewGame& game : new_games_) proposal.new_streams.push_back(game.append());
    return proposal;
}

void TournamentActor::draw_games(BoardsOpened& opened, BoardNumber first, WallTime at) {
    Random& random = surroundings_.ports.random;
    BoardNumber number = first;
    for (Seating& board : opened.boards) {
        if (board.game && board.black) {
            Opened terms = terms_of_game(tournament_, number);
            const auto seated = [&](EntrantNumber entrant) {
                return surroundings_.players.introduce(tournament_.entrant(entrant).player.value_or(PlayerInfo()),
                                                       terms.stake());
            };
            const ByColor<PlayerInfo> players{seated(board.white), seated(*board.black)};
            board.game = random.game_code();
            new_games_.push_back({*board.game, stamped(open_board(std::move(terms), players, random), at)});
        }
        ++number.board;
    }
}

void TournamentActor::work_out(PairingJob job, const std::optional<std::string>& organiser, const Done& done) {
    last_pairing_ = now().wall;
    boards_from_last_pairing_ = 0;
    is_pairing_ = surroundings_.ports.worker.submit(
        [job = std::move(job), weak = weak_from_this(), organiser, done]() -> Worker::Sequel {
            Result<TakePairing, std::string> pairing = std::string();
            try {
                pairing = job();
            } catch (const std::exception& cause) {
                pairing = std::string(cause.what());
            }
            return [pairing = std::move(pairing), weak, organiser, done] {
                const auto self = weak.lock();
                if (!self) return done(storage_unavailable());
                self->take(pairing, organiser, done);
            };
        });
    if (is_pairing_) return;
    retry_at_ = now().instant + retry_interval;
    done(Refusal{ErrorCode::unavailable, "Too many rounds are being paired. Try again shortly."});
}

void TournamentActor::take(const Result<TakePairing, std::string>& pairing, const std::optional<std::string>& organiser,
                           const Done& done) {
    // A fault would come again, so the round is left to be paired by hand.
    if (!pairing) on_fault(pairing.error(), false);
    enqueue({pairing ? *pairing : TakePairing{}, organiser}, now(),
            [this, done](const std::optional<Refusal>& refusal) {
                is_pairing_ = false;
                done(refusal);
            });
}

void TournamentActor::apply(const Events& events) {
    retry_at_ = {};
    standings_.reset();
    for (const Event& event : events) {
        tournament_.apply(event);
        if (const auto* opened = std::get_if<BoardsOpened>(&event.change))
            boards_from_last_pairing_ = opened->boards.size();
    }
    std::erase_if(endings_, [this](const auto& ending) { return !tournament_.pending().contains(ending.first); });
}

void TournamentActor::tell(const Events& events) {
    for (const NewGame& game : std::exchange(new_games_, {})) surroundings_.games.adopt(game);
    for (const Event& event : events) {
        if (const auto* scored = std::get_if<Scored>(&event.change))
            annul_game_of(tournament_.board({scored->round, scored->board}));
        for (News& news : news_of(event.change, *director_))
            surroundings_.players.tell(news.player, proto::TournamentNews{tournament_.code(), std::move(news.text)},
                                       kind());
    }
    surroundings_.handlers.on_changed(*this);
}

void TournamentActor::annul_game_of(const Board& board) {
    GameActor* game = board.game ? surroundings_.games.find(*board.game) : nullptr;
    if (game == nullptr || game->match().status() == Status::finished) return;
    game->submit(Annul{}, now(), [weak = weak_from_this()](const std::optional<Refusal>& refusal) {
        const auto self = weak.lock();
        if (!self || !refusal) return;
        self->must_catch_up_ = true;
        self->on_store_failed(self->now());
        self->watch_the_time();
    });
}

void TournamentActor::on_store_failed(const Moment& /*arrival*/) {
    retry_at_ = now().instant + retry_interval;
}

void TournamentActor::on_fault(std::string_view cause, bool is_broken) {
    surroundings_.ports.log.error(fmt::format("a fault in tournament {}: {}", tournament_.code().str(), cause));
    retry_at_ = now().instant + retry_interval;
    if (is_broken) surroundings_.handlers.on_broken(*this);
}

void TournamentActor::on_idle() {
    watch_the_time();
    surroundings_.handlers.on_idle(*this);
}

void TournamentActor::watch_the_time() {
    if (!is_idle()) return;
    if (is_unsettled() || must_catch_up_ || !endings_.empty()) return timer_->set(retry_at_);
    const Moment moment = now();
    const auto due = director_->next_due(context());
    if (!due) return timer_->set(std::nullopt);
    // The monotonic clock stands while the machine sleeps, so the calendar is looked at again every minute.
    const Millis wait = std::clamp<Millis>(*due - moment.wall, Millis::zero(), std::chrono::minutes(1));
    timer_->set(std::max(moment.instant + wait, retry_at_));
}

}  // namespace chess::server::tournaments
