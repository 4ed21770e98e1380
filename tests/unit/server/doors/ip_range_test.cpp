#include "server/doors/listener/ip_range.hpp"

#include <gmock/gmock.h>

namespace chess::server {

namespace {

IpAddress v4(unsigned char a, unsigned char b, unsigned char c, unsigned char d) {
    return {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, a, b, c, d};
}

TEST(IpRange, HoldsTheAddressesOfItsPrefix) {
    EXPECT_TRUE(IpRange::parse("192.0.2.128/25").value().contains(v4(192, 0, 2, 200)));
    EXPECT_FALSE(IpRange::parse("192.0.2.128/25").value().contains(v4(192, 0, 2, 127)));
    EXPECT_FALSE(IpRange::parse("192.0.2.1").value().contains(v4(192, 0, 2, 0)));
    EXPECT_TRUE(IpRange::parse("2001:db8::/32").value().contains({0x20, 0x01, 0x0D, 0xB8, 7}));
    EXPECT_FALSE(IpRange::parse("0.0.0.0/0").value().contains({0x20, 0x01}));
    for (const char* wrong : {"", "club", "192.0.2.0/33", "192.0.2.0/", "::/129", "192.0.2/24"})
        EXPECT_FALSE(IpRange::parse(wrong)) << wrong;
}

TEST(IpRange, CountsAnIpv6PrefixAsOneAddress) {
    EXPECT_EQ(address_key_of({0x20, 1, 0, 0, 0, 0, 0, 1, 5}), address_key_of({0x20, 1, 0, 0, 0, 0, 0, 1, 6}));
    EXPECT_NE(address_key_of(v4(192, 0, 2, 1)), address_key_of(v4(192, 0, 2, 2)));
}

}  // namespace

}  // namespace chess::server
