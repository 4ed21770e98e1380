#include "server/doors/metrics/metrics.hpp"

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include <prometheus/histogram.h>
#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

namespace chess::server {

namespace {

using prometheus::MetricType;

prometheus::Histogram::BucketBoundaries boundaries() {
    return {0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5};
}

double in_seconds(Instant::duration time) {
    return std::chrono::duration<double>(time).count();
}

/// The family's type says which of the two is shown.
prometheus::ClientMetric reading(auto value, std::vector<prometheus::ClientMetric::Label> labels = {}) {
    prometheus::ClientMetric metric;
    metric.label = std::move(labels);
    metric.counter.value = metric.gauge.value = static_cast<double>(value);
    return metric;
}

}  // namespace

struct Metrics::Histograms {
    prometheus::Histogram commits{boundaries()};
    prometheus::Histogram loop_delays{boundaries()};
};

Metrics::Metrics() : histograms_(std::make_unique<Histograms>()) {}
Metrics::~Metrics() = default;

void Metrics::add_commit(Instant::duration took) {
    histograms_->commits.Observe(in_seconds(took));
}

void Metrics::add_loop_delay(Instant::duration delay) {
    histograms_->loop_delays.Observe(in_seconds(delay));
}

std::string Metrics::text(const ServiceStats& stats, bool is_leading) const {
    // Every code is there from the start, or a rate would miss its first rise.
    std::vector<prometheus::ClientMetric> refusals;
    for (const proto::ErrorCode code : values_of(proto::ErrorCode{}))
        refusals.push_back(reading(stats.refusals.contains(code) ? stats.refusals.at(code) : 0,
                                   {{"code", std::string(name_of(code))}}));

    return prometheus::TextSerializer().Serialize({
        {"chess_leader", "1 while /leader is 200, and else 0.", MetricType::Gauge, {reading(is_leading)}},
        {"chess_connections", "Open connections.", MetricType::Gauge, {reading(stats.connections)}},
        {"chess_games", "Unfinished games, invitations included.", MetricType::Gauge, {reading(stats.games)}},
        {"chess_moves_total", "Moves stored.", MetricType::Counter, {reading(stats.moves)}},
        {"chess_refusals_total", "Requests and connections refused.", MetricType::Counter, refusals},
        {"chess_commit_seconds",
         "Time to write and sync a transaction.",
         MetricType::Histogram,
         {histograms_->commits.Collect()}},
        {"chess_event_loop_delay_seconds",
         "How late a timer ran, sampled ten times a second.",
         MetricType::Histogram,
         {histograms_->loop_delays.Collect()}},
    });
}

}  // namespace chess::server
