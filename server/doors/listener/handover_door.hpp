#pragma once

#include <memory>
#include <string_view>

#include "server/doors/listener/door.hpp"

namespace chess::server {

/// A door that reads the start of a connection, and may then give the rest to another.
class HandoverDoor : public Door {
public:
    void on_bytes(std::string_view bytes) final {
        if (successor_) return successor_->on_bytes(bytes);
        read(bytes);
    }

    void on_end_of_input() final {
        if (!successor_) finish();
        if (successor_) successor_->on_end_of_input();
    }

    void on_closed() final {
        if (successor_) return successor_->on_closed();
        stop();
    }

protected:
    /// These three stand for those of `Door` until the handover. `finish` may still make one.
    virtual void read(std::string_view bytes) = 0;
    virtual void finish() = 0;
    virtual void stop() = 0;

    void hand_over(std::unique_ptr<Door> successor, std::string_view unread) {
        successor_ = std::move(successor);
        if (!unread.empty()) successor_->on_bytes(unread);
    }

private:
    std::unique_ptr<Door> successor_;
};

}  // namespace chess::server
