#include "server/service/games/game_broadcaster.hpp"

namespace chess::server {

void GameBroadcaster::add_spectator(const GameCode& game, Session& session) {
    if (!session.is_open()) return;
    SpectatorFeed& feed = feeds_[game];
    feed.set_closing(false);
    feed.add(session);
    watched_[&session].insert(game);
}

void GameBroadcaster::remove_spectator(const GameCode& game, Session& session) {
    if (const auto feed = feeds_.find(game); feed != feeds_.end()) {
        feed->second.remove(session);
        if (feed->second.size() == 0) feeds_.erase(feed);
    }
    if (const auto games = watched_.find(&session); games != watched_.end()) {
        games->second.erase(game);
        if (games->second.empty()) watched_.erase(games);
    }
}

void GameBroadcaster::dismiss_spectators(const GameCode& game) {
    const auto feed = feeds_.find(game);
    if (feed == feeds_.end()) return;
    if (feed->second.has_news()) {
        feed->second.set_closing(true);
        return line_up(game);
    }
    for (Session* session : feed->second.sessions()) remove_spectator(game, *session);
}

std::set<GameCode> GameBroadcaster::remove_everywhere(Session& session) {
    auto entry = watched_.extract(&session);
    if (!entry) return {};
    for (const GameCode& game : entry.mapped()) remove_spectator(game, session);
    return std::move(entry.mapped());
}

bool GameBroadcaster::is_watching(const GameCode& game, Session& session) const {
    const auto found = watched_.find(&session);
    return found != watched_.end() && found->second.contains(game);
}

std::size_t GameBroadcaster::games_watched_by(Session& session) const {
    const auto found = watched_.find(&session);
    return found != watched_.end() ? found->second.size() : 0;
}

int GameBroadcaster::count_spectators(const Match& match) const {
    const auto feed = feeds_.find(match.code());
    if (feed == feeds_.end()) return 0;
    int playing = 0;
    for_players_of(match, [&](Session& session) { playing += feed->second.has(session) ? 1 : 0; });
    return static_cast<int>(feed->second.size()) - playing;
}

void GameBroadcaster::tell(const Match& match, proto::Event&& event, const Session* except) {
    OutgoingEvent outgoing(std::move(event));
    for_players_of(match, [&](Session& session) {
        if (&session != except) session.tell(outgoing);
    });
    if (SpectatorFeed* feed = wake_feed(match)) feed->post(std::move(outgoing));
}

void GameBroadcaster::tell_state(const Match& match, Detail detail, const Moment& now) {
    tell(match, state_to_tell(match, detail, now));
    if (const auto feed = feeds_.find(match.code()); feed != feeds_.end())
        feed->second.set_full_state(state_to_tell(match, Detail::full, now));
}

proto::State GameBroadcaster::state_to_tell(const Match& match, Detail detail, const Moment& now) const {
    proto::State state = state_of(match, detail, now.instant, now.wall);
    state.opening = opening_in_state(match.game(), detail, openings_);
    return state;
}

void GameBroadcaster::pass_on(const Match& match, const proto::Said& said) {
    OutgoingEvent outgoing(said);
    if (said.among_players) {
        for_players_of(match, [&](Session& session) {
            if (session.listens_to(said.from.id)) session.tell(outgoing);
        });
    } else if (SpectatorFeed* feed = wake_feed(match)) {
        feed->post(std::move(outgoing));
    }
}

void GameBroadcaster::wake_stragglers() {
    for (const auto& [game, feed] : feeds_) {
        if (feed.has_news()) line_up(game);
    }
}

SpectatorFeed* GameBroadcaster::wake_feed(const Match& match) {
    const auto feed = feeds_.find(match.code());
    if (feed == feeds_.end()) return nullptr;
    std::vector<PlayerId> players;
    for (const PlayerInfo* player : match.players()) players.push_back(player->id);
    feed->second.set_players(std::move(players));
    line_up(match.code());
    return &feed->second;
}

void GameBroadcaster::line_up(const GameCode& game) {
    if (!in_line_.insert(game).second) return;
    line_.push_back(game);
    if (line_.size() == 1) scheduler_.post([this] { tell_next_slice(); });
}

void GameBroadcaster::tell_next_slice() {
    const GameCode game = std::move(line_.front());
    line_.pop_front();
    const auto feed = feeds_.find(game);
    if (feed != feeds_.end() && feed->second.tell_some(slice)) {
        line_.push_back(game);
    } else {
        in_line_.erase(game);
        if (feed != feeds_.end() && feed->second.is_closing()) dismiss_spectators(game);
    }
    if (!line_.empty()) scheduler_.post([this] { tell_next_slice(); });
}

}  // namespace chess::server
