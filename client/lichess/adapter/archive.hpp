#pragma once

#include <functional>
#include <vector>

#include "client/lichess/adapter/wiring.hpp"
#include "client/lichess/api/calls.hpp"

namespace chess::client::lichess {

/// Finished games, and ratings.
class Archive {
public:
    /// A site sends some sixty games a second, and a move waits for the page that is on its way.
    static constexpr std::size_t games_in_an_export = 60;

    explicit Archive(const Wiring& wiring) : wiring_(wiring) {}

    void handle(const proto::GetProfile& request, const Answer<proto::ProfileReply>& answer) const;
    void handle(const proto::GetHistory& request, const Answer<proto::HistoryReply>& answer) const;
    void handle(const proto::ExportGames& request, const Answer<proto::ExportReply>& answer) const;
    void handle(const proto::GetSummary& request, const Answer<proto::SummaryReply>& answer) const;
    void handle(const proto::GetPgn& request, const Answer<proto::PgnReply>& answer) const;

private:
    struct Page {
        std::vector<ExportedGame> games;  ///< Those that have a result.
        std::optional<proto::Bookmark> next;
    };

    using OnPage = std::function<void(const Page&)>;

    void fetch(const calls::GamePage& wanted, const std::optional<PageStart>& start, const OnPage& then,
               const OnRefused& otherwise) const;
    std::optional<PageStart> start_at(const std::optional<proto::Bookmark>& bookmark) const;
    Page page_of(std::vector<ExportedGame> games, bool has_more) const;

    Wiring wiring_;
};

}  // namespace chess::client::lichess
