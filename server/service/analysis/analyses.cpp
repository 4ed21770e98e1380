#include "server/service/analysis/analyses.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/domain/analysis/game_report.hpp"
#include "server/service/accounts/active_players.hpp"
#include "server/service/ports/learning_records.hpp"

namespace chess::server {
namespace {

void tell_followers(const std::set<Session*>& followers, const proto::AnalysisProgress& news) {
    const OutgoingEvent event(news);
    for (Session* session : followers) session->tell(event);
}

}  // namespace

std::optional<int> Analyses::follow(const GameCode& game, Session& session) {
    const auto job = jobs_.find(game);
    if (job == jobs_.end()) return std::nullopt;
    if (session.is_open()) job->second.followers.insert(&session);
    return job->second.told_percent;
}

std::optional<Refusal> Analyses::start(const GameCode& game, const AnalysisRun& run, const Session& asker) {
    if (auto refusal = queue_.objection()) return refusal;
    if (auto refusal = check_room(asker)) return refusal;
    jobs_.emplace(game, Job{.run = run, .asker = asker.player().id, .address = asker.origin().address});
    proceed(game);
    return std::nullopt;
}

void Analyses::on_closed(Session& session) {
    for (auto& [game, job] : jobs_) job.followers.erase(&session);
}

std::optional<Refusal> Analyses::check_room(const Session& asker) const {
    if (std::ssize(jobs_) >= most)
        return Refusal{ErrorCode::server_full, "The server is analysing as many games as it can. Try again later."};
    if (asker.origin().trusted) return std::nullopt;

    const auto too_many = [](std::string_view who, int limit) {
        return Refusal{ErrorCode::rate_limited,
                       fmt::format("{} may have {} games analysed at once. Wait for one to finish.", who, limit)};
    };
    if (std::ranges::count(jobs_, asker.player().id, [](const auto& job) { return job.second.asker; }) >=
        most_per_player)
        return too_many("A player", most_per_player);
    if (std::ranges::count(jobs_, asker.origin().address, [](const auto& job) { return job.second.address; }) >=
        most_per_address)
        return too_many("One address", most_per_address);
    return std::nullopt;
}

void Analyses::proceed(const GameCode& game) {
    auto search = jobs_.at(game).run.next_search();
    if (!search) return store(game);
    queue_.submit(EvaluationQueue::Purpose::analysis, std::move(*search),
                  [this, game](const EvaluationResult& answer) { on_answer(game, answer); });
}

void Analyses::on_answer(const GameCode& game, const EvaluationResult& answer) {
    Job& job = jobs_.at(game);
    if (!answer) {
        ports_.log.warn(fmt::format("the analysis of game {} is cut short: {}", game.str(), answer.error()));
        if (job.run.has_report()) return store(game);
        return fail(game, "The analysis has stopped. " + answer.error());
    }

    job.run.take(*answer);
    const Instant now = ports_.scheduler.now().instant;
    if (job.run.percent_done() > job.told_percent && now >= job.told_at + between_news) {
        job.told_percent = job.run.percent_done();
        job.told_at = now;
        tell_followers(job.followers, {.game = game, .percent = job.told_percent});
    }
    proceed(game);
}

void Analyses::store(const GameCode& game) {
    const AnalysisRun& run = jobs_.at(game).run;
    const auto edit = [game, report = encode_report(run.report()),
                       puzzles = run.puzzles(ports_.scheduler.now().wall)](const Records& records) {
        records.analyses.set_report(game, report);
        for (const auto& [player, kept] : puzzles) {
            if (!is_shut_out(player, records)) records.training.keep(player, kept);
        }
    };
    ports_.store.commit({.edit = edit}, [this, game](CommitStatus status) {
        if (status == CommitStatus::committed) return end({.game = game, .percent = 100});
        fail(game, "The server could not save the report. Ask for it again shortly.");
    });
}

void Analyses::fail(const GameCode& game, std::string why) {
    end({.game = game, .percent = jobs_.at(game).told_percent, .failure = std::move(why)});
}

void Analyses::end(const proto::AnalysisProgress& news) {
    tell_followers(jobs_.at(news.game).followers, news);
    jobs_.erase(news.game);
}

}  // namespace chess::server
