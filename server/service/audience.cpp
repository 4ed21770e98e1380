#include "server/service/audience.hpp"

namespace chess::server {

void Audience::add_spectator(const GameCode& game, Session& session) {
    if (!session.is_open()) return;
    Gallery& gallery = galleries_[game];
    gallery.set_closing(false);
    gallery.add(session);
    watched_[&session].insert(game);
}

void Audience::remove_spectator(const GameCode& game, Session& session) {
    if (const auto gallery = galleries_.find(game); gallery != galleries_.end()) {
        gallery->second.remove(session);
        if (gallery->second.size() == 0) galleries_.erase(gallery);
    }
    if (const auto games = watched_.find(&session); games != watched_.end()) {
        games->second.erase(game);
        if (games->second.empty()) watched_.erase(games);
    }
}

void Audience::dismiss_spectators(const GameCode& game) {
    const auto gallery = galleries_.find(game);
    if (gallery == galleries_.end()) return;
    if (gallery->second.has_news()) {
        gallery->second.set_closing(true);
        return line_up(game);
    }
    for (Session* session : gallery->second.sessions()) remove_spectator(game, *session);
}

std::set<GameCode> Audience::remove_everywhere(Session& session) {
    auto entry = watched_.extract(&session);
    if (!entry) return {};
    for (const GameCode& game : entry.mapped()) remove_spectator(game, session);
    return std::move(entry.mapped());
}

bool Audience::is_watching(const GameCode& game, Session& session) const {
    const auto found = watched_.find(&session);
    return found != watched_.end() && found->second.contains(game);
}

std::size_t Audience::games_watched_by(Session& session) const {
    const auto found = watched_.find(&session);
    return found != watched_.end() ? found->second.size() : 0;
}

int Audience::count_spectators(const Match& match) const {
    const auto gallery = galleries_.find(match.code());
    if (gallery == galleries_.end()) return 0;
    int playing = 0;
    for_players_of(match, [&](Session& session) { playing += gallery->second.has(session) ? 1 : 0; });
    return static_cast<int>(gallery->second.size()) - playing;
}

void Audience::tell(const Match& match, const proto::Event& notice) {
    std::string line = tell_players(match, notice);
    if (Gallery* gallery = rouse_gallery(match)) gallery->post(notice, std::move(line));
}

void Audience::tell_state(const Match& match, Detail detail, Instant now) {
    const proto::Event state = state_of(match, detail, now);
    std::string line = tell_players(match, state);
    if (Gallery* gallery = rouse_gallery(match))
        gallery->post(state, std::move(line), proto::encode(state_of(match, Detail::full, now)));
}

void Audience::pass_on(const Match& match, const proto::Said& said) {
    std::string line = proto::encode(said);
    if (said.among_players) {
        for_players_of(match, [&](Session& session) {
            if (session.listens_to(said.from.id)) session.send(line);
        });
    } else if (Gallery* gallery = rouse_gallery(match)) {
        gallery->post(said, std::move(line));
    }
}

void Audience::wake_stragglers() {
    for (const auto& [game, gallery] : galleries_) {
        if (gallery.has_news()) line_up(game);
    }
}

std::string Audience::tell_players(const Match& match, const proto::Event& notice) const {
    std::string line = proto::encode(notice);
    for_players_of(match, [&](Session& session) { session.send(line); });
    return line;
}

Gallery* Audience::rouse_gallery(const Match& match) {
    const auto gallery = galleries_.find(match.code());
    if (gallery == galleries_.end()) return nullptr;
    std::vector<PlayerId> players;
    for (const PlayerInfo* player : match.players()) players.push_back(player->id);
    gallery->second.set_players(std::move(players));
    line_up(match.code());
    return &gallery->second;
}

void Audience::line_up(const GameCode& game) {
    if (!in_line_.insert(game).second) return;
    line_.push_back(game);
    if (line_.size() == 1) scheduler_.post([this] { tell_next_slice(); });
}

void Audience::tell_next_slice() {
    const GameCode game = std::move(line_.front());
    line_.pop_front();
    const auto gallery = galleries_.find(game);
    if (gallery != galleries_.end() && gallery->second.tell_some(slice)) {
        line_.push_back(game);
    } else {
        in_line_.erase(game);
        if (gallery != galleries_.end() && gallery->second.is_closing()) dismiss_spectators(game);
    }
    if (!line_.empty()) scheduler_.post([this] { tell_next_slice(); });
}

}  // namespace chess::server
