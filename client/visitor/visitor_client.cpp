#include "client/visitor/visitor_client.hpp"

#include <ctime>
#include <utility>

#include "client/app/features.hpp"
#include "client/visitor/confinement.hpp"
#include "client/visitor/settings_text.hpp"
#include "proto/core/visit.hpp"

namespace chess::client {
namespace {

Setup visitor_setup(const Options& options) {
    Setup setup = setup_for(options, Settings(), usual_pace);
    setup.session.server = "this server";
    setup.session.needs_server = true;
    setup.session.identity.name = options.name;
    setup.has_engine = [](const Settings& /*settings*/) { return false; };
    setup.openings = nullptr;
    return setup;
}

}  // namespace

VisitorClient::VisitorClient(const Options& options)
    : Client(visitor_features(), visitor_setup(options)),
      link_(loop(), proto::visit::session_descriptor, *this,
            [this] { carry_out({.exit = Exit{.failed = true, .message = "The server has closed the connection."}}); }) {
}

void VisitorClient::start() {
    tzset();
    confine_this_process();
    link_.connect(Millis::zero());
    carry_out({});
}

void VisitorClient::on_disconnected(LinkFailure /*failure*/) {
    controller().at(now());
    resume([](Context& context) { context.session().on_disconnected("The server has closed the connection."); });
}

void VisitorClient::remember(const Context& context) {
    const Session& session = context.session();
    const bool is_in_step = settings_owner_ == session.me().id &&
                            (!saved_settings_ || *saved_settings_ == portable_settings_text(context.settings()));
    if (!session.is_online() || is_in_step || std::exchange(is_check_due_, true)) return;
    // Later, because the effects of the change that led here have yet to be carried out.
    loop().post([this] {
        resume([this](Context& shared) { keep_settings_in_step(shared); });
        is_check_due_ = false;
    });
}

void VisitorClient::keep_settings_in_step(Context& context) {
    if (!context.session().is_online()) return;
    if (settings_owner_ == context.session().me().id) {
        saved_settings_ = portable_settings_text(context.settings());
        context.send(proto::SaveSettings{*saved_settings_});
        return;
    }
    settings_owner_ = context.session().me().id;
    saved_settings_.reset();
    // A player who has none yet starts with those that are in use, and the usual ones need no saving.
    const auto take = [this, &context](const proto::SettingsReply& reply) {
        apply_portable_settings(reply.settings, context.settings());
        saved_settings_ = portable_settings_text(reply.settings.empty() ? Settings() : context.settings());
    };
    context.send(proto::GetSettings{}, {.on_ok = take, .on_lost = [this] { settings_owner_.reset(); }});
}

}  // namespace chess::client
