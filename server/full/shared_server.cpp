#include "server/full/shared_server.hpp"

#include <fmt/format.h>

#include "server/full/full_server.hpp"
#include "server/full/standby.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {
namespace {

/// Has the server act on what its keeper believes, for as long as its loop runs.
class LeadWatch {
public:
    static constexpr Millis interval{250};

    LeadWatch(LeadKeeper& keeper, Server& server, Log& log)
        : keeper_(keeper), server_(server), log_(log), timer_(server.loop().make_timer([this] { look(); })) {
        timer_->set(server.loop().now().instant);
    }

private:
    void look() {
        switch (keeper_.pulse()) {
            case LeadTenure::Verdict::sure: break;
            case LeadTenure::Verdict::in_doubt: server_.service().stop_clocks(); break;
            case LeadTenure::Verdict::replaced: return server_.step_down();
            case LeadTenure::Verdict::presumed_replaced:
                log_.warn(fmt::format("nothing has come from the database for {} s, so a standby may have taken over",
                                      LeadTenure::longest_silence.count()));
                return server_.step_down();
        }
        timer_->set(server_.loop().now().instant + interval);
    }

    LeadKeeper& keeper_;
    Server& server_;
    Log& log_;
    std::unique_ptr<Timer> timer_;
};

bool is_outage(const std::exception& cause) {
    return dynamic_cast<const DatabaseUnavailable*>(&cause) != nullptr ||
           dynamic_cast<const UnknownOutcome*>(&cause) != nullptr;
}

}  // namespace

SharedServer::SharedServer(Options options, std::span<const PageFile> page, std::optional<std::string> client_program,
                           Log& log)
    : options_(std::move(options)),
      database_(PostgresUrl(options_.database.value_or("")), options_.data_dir),
      page_(page),
      client_program_(std::move(client_program)),
      log_(log) {
    signals_.watch_signals([] {});
}

void SharedServer::run() {
    auto lock = std::make_unique<LeadLock>(database_.url());
    if (!take_at_start(*lock) && !stand_by(*lock)) return;
    do {
        lead(std::exchange(lock, std::make_unique<LeadLock>(database_.url())));
    } while (!signals_.poll_for_stop() && stand_by(*lock));
}

bool SharedServer::take_at_start(LeadLock& lock) {
    // What a standby has wrong must not come to light only when it is needed.
    const UciEngines engines(options_.engines, signals_, log_);
    options_.ready_book = std::make_shared<OpeningBook>(options_.read_openings());
    try {
        return lock.try_to_take();
    } catch (const std::runtime_error& cause) {
        throw std::runtime_error(fmt::format("cannot use {}: {}", database_.name(), cause.what()));
    }
}

bool SharedServer::stand_by(LeadLock& lock) {
    Standby standby(options_, log_);
    standby.note_ports(options_);
    if (standby.await_lead(lock) && !signals_.poll_for_stop()) return true;
    log_.info("stopping");
    return false;
}

void SharedServer::lead(std::unique_ptr<LeadLock> lock) {
    LeadKeeper keeper(std::move(lock), log_);
    log_.info(fmt::format("taking the lead, with epoch {}", keeper.epoch()));
    try {
        serve_term(keeper);
    } catch (const std::runtime_error& cause) {
        // Anything else, such as a port in use, would fail again in the next term.
        if (!is_outage(cause) && keeper.is_sure()) throw;
        log_.warn(fmt::format("gave up taking the lead: {}", cause.what()));
    }
}

void SharedServer::serve_term(LeadKeeper& keeper) {
    const auto is_sure = [&keeper] { return keeper.is_sure(); };
    FullServer full(options_, database_, {.epoch = keeper.epoch(), .is_sure = is_sure}, page_, log_);
    full.note_ports(options_);
    full.open_ssh_door(options_, client_program_, log_);

    Server& server = full.core();
    const LeadWatch watch(keeper, server, log_);
    server.run();
    if (server.has_stepped_down()) {
        log_.warn("this server has lost the lead, and drops its players");
    } else {
        server.wind_down(longest_wind_down);
    }
    keeper.release();  // A successor need not wait for visitors and engines to end.
}

}  // namespace chess::server
