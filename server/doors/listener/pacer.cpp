#include "server/doors/listener/pacer.hpp"

namespace chess::server {

void Pacer::run(std::function<void()> task) {
    if (run_this_turn_ < most_per_turn && waiting_.empty()) return run_now(task);
    waiting_.push_back(std::move(task));
}

void Pacer::run_now(const std::function<void()>& task) {
    if (run_this_turn_++ == 0) scheduler_.post([this] { on_next_turn(); });
    task();
}

void Pacer::on_next_turn() {
    run_this_turn_ = 0;
    while (run_this_turn_ < most_per_turn && !waiting_.empty()) {
        const std::function<void()> task = std::move(waiting_.front());
        waiting_.pop_front();
        run_now(task);
    }
}

}  // namespace chess::server
