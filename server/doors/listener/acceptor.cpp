#include "server/doors/listener/acceptor.hpp"

#include <chrono>
#include <functional>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <system_error>

#include <asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include "common/base/text.hpp"

namespace chess::server {

using asio::ip::tcp;

namespace {

std::string to_string(const tcp::endpoint& endpoint) {
    return (std::ostringstream() << endpoint).str();
}

std::string advice_for(const std::error_code& error, const std::string& prefix) {
    if (error == asio::error::address_in_use)
        return "the port is in use; stop what holds it, or choose another with " + prefix + "port";
    if (error == asio::error::access_denied)
        return "this user may not use that port; choose one above 1023 with " + prefix + "port";
    if (error.value() == EADDRNOTAVAIL) return "this machine has no such address; check " + prefix + "bind";
    return error.message();
}

}  // namespace

Acceptor::Acceptor(asio::io_context& context, const ListeningPlace& place, Log& log,
                   std::function<void(tcp::socket)> on_peer)
    : socket_(context), pause_(context), log_(log), on_peer_(std::move(on_peer)) {
    const std::string wanted = place.address.value_or("::");
    const auto address = read_address(wanted);
    if (!address) throw std::runtime_error("cannot listen on " + text::quoted(wanted) + ": not an IP address");

    tcp::endpoint endpoint(*address, place.port);
    std::error_code error;
    socket_.open(endpoint.protocol(), error);
    if (error && !place.address) endpoint.address(asio::ip::address_v4::any());
    try {
        if (!socket_.is_open()) socket_.open(endpoint.protocol());
        socket_.set_option(tcp::acceptor::reuse_address(true));
        if (endpoint.address().is_v6()) socket_.set_option(asio::ip::v6_only(false));
        socket_.bind(endpoint);
        socket_.listen();
    } catch (const std::system_error& failure) {
        throw std::runtime_error(fmt::format("cannot listen on {}: {}", to_string(endpoint),
                                             advice_for(failure.code(), place.option_prefix)));
    }
    accept();
}

std::string Acceptor::endpoint() const {
    return to_string(socket_.local_endpoint());
}

std::optional<asio::ip::address> Acceptor::read_address(const std::string& text) {
    std::error_code error;
    const asio::ip::address address = asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
    return error ? std::nullopt : std::optional(address);
}

void Acceptor::close() {
    std::error_code ignored;
    socket_.close(ignored);
}

void Acceptor::accept() {
    if (!socket_.is_open()) return;
    socket_.async_accept([this](const std::error_code& error, tcp::socket peer) {
        if (error == asio::error::operation_aborted) return;
        if (error) return pause(error);
        on_peer_(std::move(peer));
        accept();
    });
}

/// What made `accept` fail, such as a lack of file descriptors, would make it fail again at once.
void Acceptor::pause(const std::error_code& cause) {
    if (const Instant now = std::chrono::steady_clock::now(); !warnings_.is_blocked(cause, now)) {
        log_.warn(fmt::format("cannot accept connections for now: {}", cause.message()));
        warnings_.strike(cause, now);
    }
    pause_.expires_after(std::chrono::milliseconds(100));
    pause_.async_wait([this](const std::error_code& cancelled) {
        if (!cancelled) accept();
    });
}

}  // namespace chess::server
