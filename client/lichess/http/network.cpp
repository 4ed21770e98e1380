#include "client/lichess/http/network.hpp"

#include <system_error>
#include <utility>
#include <vector>

#include "client/lichess/api/api.hpp"
#include "client/lichess/http/curl_request.hpp"

namespace chess::client::lichess {

class Network::Transfer final : public Pending {
public:
    Transfer(Network& network, const HttpRequest& request, HttpHandlers handlers)
        : network_(network), request_(*network.curl_, network.access_, request), handlers_(std::move(handlers)) {
        if (network_.curl_->multi_add_handle(network_.multi_, request_.handle()) != CURLM_OK)
            throw std::runtime_error("libcurl takes no more requests");
        network_.transfers_.emplace(number_, this);
    }
    Transfer(const Transfer&) = delete;
    Transfer& operator=(const Transfer&) = delete;
    ~Transfer() override {
        network_.transfers_.erase(number_);
        network_.curl_->multi_remove_handle(network_.multi_, request_.handle());
    }

private:
    friend class Network;

    Network& network_;
    std::uint64_t number_ = ++network_.last_number_;
    CurlRequest request_;
    HttpHandlers handlers_;
    bool has_told_status_ = false;
    std::optional<CURLcode> result_;  ///< Until it has been told.
};

Network::Network(io::Loop& loop, Access access)
    : loop_(loop), access_(std::move(access)), curl_(std::make_unique<const Libcurl>()) {
    // The first request sets the library up, which has to come before all else.
    curl_->easy_cleanup(curl_->easy_init());
    multi_ = curl_->multi_init();
    if (multi_ == nullptr) throw std::runtime_error("libcurl cannot be started");
    curl_->multi_setopt(multi_, CURLMOPT_SOCKETFUNCTION, &Network::on_socket);
    curl_->multi_setopt(multi_, CURLMOPT_SOCKETDATA, this);
    curl_->multi_setopt(multi_, CURLMOPT_TIMERFUNCTION, &Network::on_timeout);
    curl_->multi_setopt(multi_, CURLMOPT_TIMERDATA, this);
}

Network::~Network() {
    curl_->multi_cleanup(multi_);
}

Handle Network::start(const HttpRequest& request, HttpHandlers handlers) {
    return std::make_unique<Transfer>(*this, request, std::move(handlers));
}

Handle Network::after(Millis delay, std::function<void()> task) {
    struct Alarm final : Pending {
        explicit Alarm(io::Loop& loop) : timer(loop) {}
        io::Timer timer;
    };
    auto alarm = std::make_unique<Alarm>(loop_);
    alarm->timer.set(delay, std::move(task));
    return alarm;
}

int Network::on_socket(void* /*request*/, int socket, int wanted, void* self, void* /*unused*/) {
    using Readiness = SocketWatch::Readiness;
    Network& network = *static_cast<Network*>(self);
    network.sockets_.erase(socket);
    std::vector<Readiness> kinds;
    if (wanted == CURL_POLL_IN || wanted == CURL_POLL_INOUT) kinds.push_back(Readiness::to_read);
    if (wanted == CURL_POLL_OUT || wanted == CURL_POLL_INOUT) kinds.push_back(Readiness::to_write);
    if (kinds.empty()) return 0;
    try {
        network.sockets_.try_emplace(socket, network.loop_, socket, kinds, [&network, socket](Readiness readiness) {
            network.act(socket, readiness == Readiness::to_read ? CURL_CSELECT_IN : CURL_CSELECT_OUT);
        });
        return 0;
    } catch (const std::system_error&) {
        return -1;
    }
}

int Network::on_timeout(void* /*multi*/, long milliseconds, void* self) {
    Network& network = *static_cast<Network*>(self);
    network.timer_.cancel();
    if (milliseconds >= 0)
        network.timer_.set(Millis(milliseconds), [&network] { network.act(CURL_SOCKET_TIMEOUT, 0); });
    return 0;
}

void Network::act(int socket, int events) {
    int count = 0;
    curl_->multi_socket_action(multi_, socket, events, &count);
    while (const CURLMsg* message = curl_->multi_info_read(multi_, &count)) {
        for (const auto& [number, transfer] : transfers_) {
            if (message->msg == CURLMSG_DONE && transfer->request_.handle() == message->easy_handle)
                transfer->result_ = message->data.result;
        }
    }
    for (const auto& entry : std::map(transfers_)) report(entry.first);
}

void Network::report(std::uint64_t number) {
    if (!transfers_.contains(number)) return;
    Transfer& transfer = *transfers_.at(number);
    const HttpHandlers handlers = transfer.handlers_;
    const std::optional<CURLcode> result = std::exchange(transfer.result_, std::nullopt);
    const int status = transfer.request_.status();
    const std::string bytes = transfer.request_.take_bytes();
    if (status != 0 && (!std::exchange(transfer.has_told_status_, true) || !bytes.empty()))
        handlers.on_data(status, bytes);
    if (!result || !transfers_.contains(number)) return;
    const auto failure = failure_for(*curl_, result == CURLE_OK && status == 0 ? CURLE_WEIRD_SERVER_REPLY : *result);
    handlers.on_end(failure ? &*failure : nullptr);
}

Result<HttpResponse, HttpFailure> fetch(const Access& access, const HttpRequest& request) {
    constexpr std::size_t longest = std::size_t{1024} * 1024;
    io::Loop loop;
    Network network(loop, access);
    HttpResponse response;
    std::optional<HttpFailure> failure;
    const auto on_end = [&](const HttpFailure* cause) {
        if (cause != nullptr) failure = *cause;
        loop.stop();
    };
    const auto on_data = [&](int status, std::string_view bytes) {
        response.status = status;
        response.body += bytes.substr(0, longest - response.body.size());
    };
    const Handle transfer = network.start(request, {on_data, on_end});
    const Handle deadline = network.after(Api::longest_wait, [&on_end] {
        const HttpFailure silence{"it does not answer"};
        on_end(&silence);
    });
    loop.run();
    if (failure) return *failure;
    return response;
}

}  // namespace chess::client::lichess
