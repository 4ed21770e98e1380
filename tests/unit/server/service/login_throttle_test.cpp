#include "server/service/accounts/login_throttle.hpp"

#include <gmock/gmock.h>

namespace chess::server {

namespace {

using namespace std::chrono_literals;

TEST(LoginThrottle, BlocksGuessersAndNeverTheOwnerElsewhere) {
    LoginThrottle guard;
    const NameKey alice = key_of("alice");
    int guesses = 0;
    for (int address = 0; address < 100; ++address) {
        while (guard.admit(std::to_string(address), alice, {})) ++guesses;
    }
    EXPECT_EQ(guesses, 6 * 5 + 94) << "five from each address, and one once the account is besieged";
    for (int login = 0; login < 200; ++login) {
        ASSERT_TRUE(guard.admit("home", alice, {}));
        guard.on_success("home", alice);
    }
    EXPECT_TRUE(guard.admit("0", alice, Instant() + std::chrono::minutes(5)));
}

}  // namespace

}  // namespace chess::server
