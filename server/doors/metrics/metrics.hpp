#pragma once

#include <memory>
#include <string>

#include "common/base/time.hpp"
#include "server/service/core/service_stats.hpp"

namespace chess::server {

/// The server's figures, in the text format of Prometheus.
class Metrics {
public:
    Metrics();
    Metrics(const Metrics&) = delete;
    Metrics& operator=(const Metrics&) = delete;
    ~Metrics();

    void add_commit(Instant::duration took);
    void add_loop_delay(Instant::duration delay);
    std::string text(const ServiceStats& stats, bool is_leading) const;

private:
    struct Histograms;
    std::unique_ptr<Histograms> histograms_;
};

}  // namespace chess::server
