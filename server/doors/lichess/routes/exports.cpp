#include "server/doors/lichess/routes/exports.hpp"

#include <limits>
#include <set>

#include "common/json/writer.hpp"
#include "server/doors/lichess/routes/history_filter.hpp"
#include "server/doors/lichess/shapes/exported_game.hpp"

namespace chess::server::lichess {
namespace {

/// How each game of an export is asked for and written.
class ExportFormat {
public:
    /// One game has its clocks and opening unless told otherwise, and a history has not.
    ExportFormat(ApiCall& call, bool is_one_game)
        : is_json_(text::lowercase(call.request().field("accept").value_or("")).find("json") != std::string::npos),
          json_type_(is_one_game ? json_type : ndjson_type) {
        Parameters& parameters = call.parameters();
        parts_ = {.tags = parameters.flag("tags").value_or(true),
                  .moves = parameters.flag("moves").value_or(true),
                  .clocks = parameters.flag("clocks").value_or(is_one_game),
                  .opening = parameters.flag("opening").value_or(is_one_game),
                  .pgn_in_json = parameters.flag("pgnInJson").value_or(false),
                  .last_fen = parameters.flag("lastFen").value_or(false)};
    }

    std::string content_type() const { return is_json_ ? json_type_ : "application/x-chess-pgn"; }

    proto::GetRecord request_for(const GameCode& game) const {
        return {.game = game, .clocks = parts_.clocks, .opening = parts_.opening};
    }

    std::string text_of(const proto::GameRecord& record) const {
        return is_json_ ? json::to_text(ExportedGameJson::of(record, parts_)) + '\n' : exported_pgn(record, parts_);
    }

private:
    bool is_json_;
    const char* json_type_;
    ExportParts parts_;
};

/// A history comes in the order in which its games ended, and is written in that in which they were opened.
class HistoryExport final : public ApiTask {
public:
    explicit HistoryExport(ApiCall& call)
        : call_(call),
          format_(call, false),
          filter_(call.parameters(), call.player().id),
          left_(call.parameters().integer("max", 1, no_limit).value_or(no_limit)),
          has_more_pages_(call.parameters().flag("finished").value_or(true)),
          oldest_first_(call.parameters().text("sort") == "dateAsc") {}

    void start() override {
        Parameters& parameters = call_.parameters();
        const bool with_ongoing = parameters.flag("ongoing").value_or(false) || !has_more_pages_;
        if (!oldest_first_ && parameters.text("sort").value_or("dateDesc") != "dateDesc")
            parameters.expect("sort", "dateAsc or dateDesc");
        if (!call_.check_parameters()) return;
        if (!with_ongoing) return read_page();
        call_.ask(proto::GetOngoing{}, [this](const proto::Ongoing& ongoing) {
            for (const proto::State& game : ongoing.states) consider(game);
            go_on_soon();
        });
    }

private:
    static constexpr int no_limit = std::numeric_limits<int>::max();

    /// To begin with the oldest, it must first find them all. It then goes back no further than so many.
    static constexpr std::size_t most_due = 100'000;

    void consider(const auto& game) {
        if (filter_.admits(game)) due_.emplace(game.opened_at.value_or(WallTime()), game.game);
    }

    bool knows_next_game() const {
        return !has_more_pages_ || (!oldest_first_ && !due_.empty() && due_.rbegin()->first >= read_back_to_);
    }

    void go_on_soon() {
        call_.begin_stream(format_.content_type());
        const Millis between_requests = Millis(std::chrono::seconds(1)) / call_.context().limits.requests_per_second;
        call_.after(between_requests + Millis(1), [this] { go_on(); });
    }

    void go_on() {
        if (call_.is_behind()) return call_.after(Millis(100), [this] { go_on(); });
        if (left_ > 0 && !knows_next_game()) return read_page();
        if (left_ == 0 || due_.empty()) return call_.end_stream();
        write_game();
    }

    void read_page() {
        call_.ask(proto::GetHistory{.from = next_}, [this](const proto::HistoryReply& reply) {
            next_ = reply.history.next;
            has_more_pages_ = next_ && due_.size() < most_due;
            for (const proto::GameSummary& game : reply.history.games) {
                consider(game);
                read_back_to_ = game.finished_at;
                if (filter_.is_too_old(game)) has_more_pages_ = false;
            }
            go_on_soon();
        });
    }

    void write_game() {
        const auto next = oldest_first_ ? due_.begin() : std::prev(due_.end());
        call_.ask(format_.request_for(next->second), [this](const proto::GameRecord& record) {
            call_.write(format_.text_of(record));
            go_on_soon();
        });
        due_.erase(next);
        --left_;
    }

    ApiCall& call_;
    ExportFormat format_;
    HistoryFilter filter_;
    int left_;
    bool has_more_pages_;
    bool oldest_first_;
    std::set<std::pair<WallTime, GameCode>> due_;  ///< By when they were opened.
    WallTime read_back_to_ = WallTime::max();      ///< The games on further pages had ended by then.
    std::optional<proto::Bookmark> next_;
};

}  // namespace

void export_game(ApiCall& call) {
    const ExportFormat format(call, true);
    if (!call.check_parameters()) return;
    call.ask(format.request_for(call.game()), [&call, format](const proto::GameRecord& record) {
        if (!record.state.seats.white || !record.state.seats.black)
            return call.refuse({HttpStatus::not_found, "That game has not begun."});
        call.respond({.body = format.text_of(record), .content_type = format.content_type()});
    });
}

void export_history(ApiCall& call) {
    if (text::folded(call.parameters().text("name").value_or("")) != user_id_of(call.player()))
        return call.refuse({HttpStatus::forbidden, "On this server, a player's games need a token of that player's."});
    call.run<HistoryExport>();
}

}  // namespace chess::server::lichess
