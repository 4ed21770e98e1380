#include "client/controller/controller.hpp"

#include "client/controller/mode.hpp"

namespace chess::client {

Effects Controller::on_key(Key key, Instant now) {
    context_.set_now(now);
    context_.model().message = {};
    active_mode(context_)->on_key(key);
    return context_.take_effects();
}

Effects Controller::on_connected(Instant now) {
    context_.set_now(now);
    conversation_.on_connected();
    return context_.take_effects();
}

Effects Controller::on_disconnected(const std::string& explanation) {
    conversation_.on_disconnected(explanation);
    return context_.take_effects();
}

Effects Controller::on_notice(const proto::DecodedNotice& notice, Instant now) {
    context_.set_now(now);
    conversation_.on_notice(notice);
    return context_.take_effects();
}

}  // namespace chess::client
