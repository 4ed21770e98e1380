#include "client/lichess/adapter/challenges.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/lichess/adapter/board_rules.hpp"
#include "client/lichess/api/calls.hpp"

namespace chess::client::lichess {
namespace {

Challenges::OnIssued naming_the_game(const Answer<proto::CreateReply>& answer) {
    return [answer](const proto::GameCode& code) { answer.accept({code}); };
}

}  // namespace

void Challenges::handle(const proto::Challenge& challenge, const Answer<proto::CreateReply>& answer) {
    issue(challenge, naming_the_game(answer), answer.on_refused());
}

void Challenges::handle(const proto::PlayComputer& game, const Answer<proto::CreateReply>& answer) {
    issue(game, naming_the_game(answer), answer.on_refused());
}

void Challenges::handle(const proto::DeclineChallenge& request, const Answer<proto::Done>& answer) {
    const auto found = open_.find(request.game);
    if (found == open_.end()) return answer.refuse(no_such_game(request.game));
    const auto on_body = [this, challenge = found->second, answer](const std::string& /*ok*/) {
        on_closed(challenge, ChallengeEnd::declined);
        answer.accept();
    };
    wiring_.api.ask(calls::about_challenge(found->second.id, "decline"), on_body, answer.on_refused());
}

void Challenges::handle(const proto::Join& request, const Answer<proto::JoinReply>& answer) {
    const auto found = open_.find(request.game);
    if (found == open_.end()) return open_game(request.game, answer);
    const Challenge& challenge = found->second;
    if (is_mine(challenge)) {
        tell_of(challenge, true);
        return answer.accept({request.game, challenge.color});
    }
    const auto on_body = [this, id = challenge.id, answer](const std::string& /*ok*/) {
        on_started(id);
        open_game(code_of(id), answer);
    };
    const auto on_refused = [this, challenge, answer](const proto::Error& refusal) {
        // A site does not tell of one that has merely lapsed.
        if (refusal.code == proto::ErrorCode::no_such_game) on_closed(challenge, ChallengeEnd::canceled);
        answer.refuse(refusal);
    };
    wiring_.api.ask(calls::about_challenge(challenge.id, "accept"), on_body, on_refused);
}

void Challenges::handle(const proto::Abort& request, const Answer<proto::Done>& answer) {
    if (const auto found = open_.find(request.game); found != open_.end()) {
        const auto on_body = [this, challenge = found->second, answer](const std::string& /*ok*/) {
            on_closed(challenge, ChallengeEnd::canceled);
            answer.accept();
        };
        return wiring_.api.ask(calls::about_challenge(found->second.id, "cancel"), on_body, answer.on_refused());
    }
    const auto id = wiring_.memory.ids.find(request.game);
    if (!id) return answer.refuse(no_such_game(request.game));
    wiring_.api.ask(calls::in_game(*id, "abort"), answer.on_body(), answer.on_refused());
}

void Challenges::ask_for_rematch(const FullGame& finished, const OnIssued& then, const OnRefused& otherwise) {
    const bool was_white = finished.players.white.id == wiring_.me.id;
    const proto::SeatChoice color = was_white ? proto::SeatChoice::black : proto::SeatChoice::white;
    const proto::PlayerInfo& opponent = finished.players[was_white ? Color::black : Color::white];
    if (const auto level = computer_level_of(opponent)) {
        // In any other variant, the position is the usual one or was drawn by lot.
        const auto fen = finished.kind.variant == Variant::standard ? finished.start_fen : std::nullopt;
        issue(proto::PlayComputer{*level, color, finished.kind.clock, finished.kind.variant, fen}, then, otherwise);
    } else if (opponent.account) {
        issue(proto::Challenge{opponent.name, finished.kind, color}, then, otherwise);
    } else {
        otherwise({proto::ErrorCode::no_such_player, "A player without an account cannot be challenged."});
    }
}

void Challenges::on_opened(const Challenge& challenge) {
    if (open_.size() == most_open || std::ranges::count(closed_, challenge.id) > 0) return;
    if (!challenge.is_playable) {
        if (!is_mine(challenge))
            wiring_.outlet.remark(
                fmt::format("{} challenges you to a game that only the website can play.", challenge.from.name));
        return;
    }
    if (open_.emplace(wiring_.memory.ids.note(challenge.id), challenge).second) tell_of(challenge, true);
}

void Challenges::on_closed(const Challenge& challenge, ChallengeEnd end) {
    if (is_mine(challenge) && !challenge.decline_reason.empty())
        wiring_.outlet.remark(fmt::format("{} declines: {}", challenge.to.name, challenge.decline_reason));
    if (!close(challenge.id)) return;
    if (!is_mine(challenge)) return tell_of(challenge, false);
    proto::State state = state_of(challenge);
    state.status = proto::Status::finished;
    state.reason = Reason::aborted;
    state.challenged.reset();
    state.declined = end == ChallengeEnd::declined;
    wiring_.outlet.tell(std::move(state));
}

void Challenges::on_started(const GameId& game) {
    if (const auto found = open_.find(code_of(game)); found != open_.end()) {
        if (!is_mine(found->second)) tell_of(found->second, false);
        games_.follow(game);
    }
    close(game);
}

void Challenges::issue(const proto::Challenge& challenge, const OnIssued& then, const OnRefused& otherwise) {
    if (const auto refusal = objection_to(challenge.kind, board_rules().challenges)) return otherwise(*refusal);
    if (const auto refusal = wiring_.api.obstacle()) return otherwise(*refusal);
    // These would be other routes of the API.
    if (challenge.name == "ai" || challenge.name == "open" || challenge.name.starts_with('.'))
        return otherwise({proto::ErrorCode::no_such_player, "No player has that name."});
    if (issued_.size() == most_kept_alive)
        return otherwise({proto::ErrorCode::not_allowed, "Too many of your challenges are waiting. Abort one first."});
    Issued& issued = issued_.emplace_back();
    issued.stream = std::make_unique<Stream>(
        wiring_.api, calls::challenge(challenge),
        Stream::Handlers{.on_line = [this, &issued, then](std::string_view line) { on_answer(issued, line, then); },
                         .on_end = [this, &issued, otherwise](
                                       const HttpFailure* failure) { on_answer_ended(issued, failure, otherwise); },
                         .on_refused =
                             [this, &issued, otherwise](const proto::Error& refusal) {
                                 drop(issued);
                                 otherwise(refusal);
                             }});
}

void Challenges::issue(const proto::PlayComputer& game, const OnIssued& then, const OnRefused& otherwise) {
    if (const auto refusal = objection_to({game.clock, game.variant}, board_rules().computer_games))
        return otherwise(*refusal);
    if (game.fen && !game.variant.is_known_to_all())
        return otherwise({proto::ErrorCode::bad_fen, "Here a game of that variant starts from its usual position."});
    const auto on_body = [this, then, otherwise](const std::string& body) {
        const auto id = read_id(body);
        if (!id) return otherwise(wiring_.api.unreadable());
        const auto on_known = [then](const GameFeed& feed, const GameFeed::Snapshot& /*known*/) {
            feed.tell();
            then(code_of(feed.id()));
        };
        games_.follow(*id).when_known(on_known, otherwise);
    };
    wiring_.api.ask(calls::challenge_computer(game), on_body, otherwise);
}

void Challenges::on_answer(Issued& issued, std::string_view line, const OnIssued& then) {
    const auto answer = read_challenge_answer(line);
    if (const auto* challenge = std::get_if<Challenge>(&answer); challenge != nullptr && !issued.challenge) {
        issued.challenge = *challenge;
        issued.stream->allow_silence();
        on_opened(*challenge);
        if (!open_.contains(code_of(challenge->id))) drop(issued);
        return then(code_of(challenge->id));
    }
    const auto* end = std::get_if<ChallengeEnd>(&answer);
    if (end == nullptr || !issued.challenge) return;
    const Challenge ended = *issued.challenge;
    if (*end != ChallengeEnd::accepted) return on_closed(ended, *end);
    on_started(ended.id);
}

void Challenges::on_answer_ended(Issued& issued, const HttpFailure* failure, const OnRefused& otherwise) {
    const std::optional<Challenge> challenge = issued.challenge;
    drop(issued);
    if (challenge && challenge->kind.clock && failure != nullptr) return on_closed(*challenge, ChallengeEnd::canceled);
    if (challenge) return;
    if (failure != nullptr) return wiring_.api.lose(*failure);
    otherwise(wiring_.api.unreadable());
}

void Challenges::drop(const Issued& issued) {
    issued_.remove_if([&issued](const Issued& one) { return &one == &issued; });
}

void Challenges::open_game(const proto::GameCode& code, const Answer<proto::JoinReply>& answer) {
    const auto on_known = [this, code, answer](const GameFeed& feed, const GameFeed::Snapshot& known) {
        feed.tell();
        answer.accept({code, known.game.players.white.id == wiring_.me.id ? Color::white : Color::black});
    };
    games_.with_game(code, on_known, answer.on_refused());
}

bool Challenges::close(const GameId& id) {
    if (std::ranges::count(closed_, id) > 0) return false;
    closed_.push_back(id);
    if (closed_.size() > most_open) closed_.pop_front();
    open_.erase(code_of(id));
    issued_.remove_if([&id](const Issued& one) { return one.challenge && one.challenge->id == id; });
    return true;
}

void Challenges::tell_of(const Challenge& challenge, bool is_open) const {
    if (is_mine(challenge)) return wiring_.outlet.tell(state_of(challenge));
    wiring_.outlet.tell(proto::Challenged{.game = code_of(challenge.id),
                                          .from = challenge.from,
                                          .kind = challenge.kind,
                                          .open = is_open,
                                          .fen = challenge.start_fen});
}

}  // namespace chess::client::lichess
