#include "server/domain/accounts/names.hpp"

#include <gmock/gmock.h>

namespace chess::server {

namespace {

TEST(NameKeys, AreEqualForLookAlikesAndNeverChange) {
    for (const char* name :
         {"alice", "ALICE", "a1ice", "aIice", "Alíce", "аlice", "ａｌｉｃｅ", "al\u200Bice", "a.lice ", "ΑLΙCΕ"})
        EXPECT_EQ(key_of(name).str(), "allce") << name;
    EXPECT_NE(key_of("alice-2"), key_of("alice"));
    EXPECT_NE(key_of("रोम"), key_of("राम"));
    EXPECT_NE(key_of("ばば"), key_of("はは"));
}

TEST(AccountNames, AreNormalisedAndUnlikeAGuests) {
    EXPECT_EQ(*checked_account_name(" Jose\u0301 "), "José");
    for (const char* name : {"李明", "anna-lena", "b0b_99"}) EXPECT_TRUE(checked_account_name(name)) << name;
    for (const char* name : {"", "a", "..", "two words", "bob-2", "Guest", "-x1", "...ab", "a\033[2J",
                             "abcdefghijklmnopqrstuvwxyz0123456"})
        EXPECT_FALSE(checked_account_name(name)) << name;
}

}  // namespace

}  // namespace chess::server
