#include "server/service/ports/peer.hpp"

#include <gtest/gtest.h>

namespace chess::server {

namespace {

TEST(OutgoingEvent, IsEncodedOnceForEachKindOfDoor) {
    static int encodings = 0;
    encodings = 0;
    const OutgoingEvent::Encoder one = [](const proto::Event& /*event*/) {
        return "one " + std::to_string(++encodings);
    };
    const OutgoingEvent::Encoder other = [](const proto::Event& /*event*/) {
        return "other " + std::to_string(++encodings);
    };
    const OutgoingEvent event(proto::Probe{});
    for (int peer = 0; peer < 3; ++peer) {
        EXPECT_EQ(event.encoded_by(one), "one 1");
        EXPECT_EQ(event.encoded_by(other), "other 2");
    }
}

}  // namespace

}  // namespace chess::server
