#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// Gets a server's report on one of its finished games, and waits for it through a lost connection.
class ServerReport {
public:
    using OnReport = std::function<void(const proto::GameReport&)>;

    ServerReport(Context& context, proto::GameCode game, OnReport on_report);

    const proto::GameCode& game() const { return game_; }

    /// Whether the client is still at that server, and that analyses games.
    bool is_offered() const;

    /// Whether the server refused the last request, or its analysis failed.
    bool has_failed() const { return has_failed_; }

    void ask();
    void stop_waiting() { percent_.reset(); }

    /// Nothing unless a report is awaited.
    std::optional<int> percent() const { return percent_; }

    void on_event(const proto::Notice& event);
    void on_link(LinkChange change);

private:
    template <class Request>
    void send();
    void take(const proto::GameReportReply& reply);
    void fail(const std::string& sentence);

    Context& context_;
    std::string server_;
    proto::GameCode game_;
    OnReport on_report_;
    std::optional<int> percent_;
    bool has_failed_ = false;
    LifeSign life_;
};

}  // namespace chess::client
