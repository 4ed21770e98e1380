#include "client/screens/review/analysis/server_report.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace chess::client {

ServerReport::ServerReport(Context& context, proto::GameCode game, OnReport on_report)
    : context_(context),
      server_(context.session().server()),
      game_(std::move(game)),
      on_report_(std::move(on_report)) {}

bool ServerReport::is_offered() const {
    return context_.session().server() == server_ && context_.session().has_feature("analysis");
}

template <class Request>
void ServerReport::send() {
    const bool is_sent =
        context_.send(Request{{game_}}, {life_.guard([this](const proto::GameReportReply& reply) { take(reply); }),
                                         life_.guard([this](const proto::Error& refusal) { fail(refusal.message); })});
    if (!is_sent) stop_waiting();
}

void ServerReport::ask() {
    has_failed_ = false;
    percent_ = percent_.value_or(0);
    send<proto::Analyse>();
}

void ServerReport::on_event(const proto::Notice& event) {
    const auto* progress = std::get_if<proto::AnalysisProgress>(&event);
    if (progress == nullptr || progress->game != game_ || !percent_) return;
    if (progress->failure) return fail(*progress->failure);
    percent_ = std::clamp(progress->percent, 0, 100);
    if (percent_ == 100) send<proto::GetGameReport>();
}

void ServerReport::on_link(LinkChange change) {
    if (change != LinkChange::welcomed || !percent_) return;
    // Progress goes to the connection that asked, and a server that restarted has forgotten the request.
    if (is_offered()) return ask();
    stop_waiting();
}

void ServerReport::take(const proto::GameReportReply& reply) {
    if (!percent_) return;
    if (reply.report) {
        stop_waiting();
        on_report_(*reply.report);
    } else if (reply.percent) {
        percent_ = std::clamp(*reply.percent, 0, 100);
    } else {
        fail("The server has no report on this game.");
    }
}

void ServerReport::fail(const std::string& sentence) {
    if (!std::exchange(percent_, std::nullopt)) return;
    has_failed_ = true;
    context_.warn(sentence + (context_.features().has_own_machine ? " Ask again to analyse it on this machine." : ""));
}

}  // namespace chess::client
