#include "server/doors/http/visitor.hpp"

#include <gtest/gtest.h>

#include "server/doors/listener/first_bytes.hpp"
#include "server/doors/listener/site_address.hpp"

namespace chess::server {
namespace {

Visitor visit_from(std::string_view peer, const decltype(HttpRequest::fields)& fields, bool is_encrypted = false) {
    const auto range = [](std::string_view text) { return IpRange::parse(text).value(); };
    const KnownNetworks networks{.trusted = {range("127.0.0.1"), range("10.0.0.0/8"), range("198.51.100.0/24")},
                                 .proxies = {range("127.0.0.1"), range("10.0.0.1")}};
    return visitor_of({.fields = fields}, parse_ip_address(peer).value(), is_encrypted, networks);
}

TEST(Visitors, AreAtTheNearestAddressThatIsNoProxys) {
    const std::vector<std::array<const char*, 3>> cases{
        // The peer, what it forwards, and the address that counts.
        {"10.0.0.1", "192.0.2.1", "192.0.2.1"},
        {"10.0.0.1", "192.0.2.1:5678", "192.0.2.1"},
        {"10.0.0.1", "[2001:db8::1]:5678", "2001:db8::2"},
        {"10.0.0.1", "2001:DB8::1", "2001:db8::1"},
        {"127.0.0.1", "198.51.100.7, 192.0.2.1,10.0.0.1", "192.0.2.1"},
        {"10.0.0.1", "198.51.100.7, unknown", "10.0.0.1"},
        {"10.0.0.1", "127.0.0.2", "10.0.0.1"},
        {"127.0.0.1", "10.0.0.1", "127.0.0.1"},
        {"127.0.0.1", "", "127.0.0.1"},
        {"192.0.2.9", "198.51.100.7", "192.0.2.9"},
        {"10.0.0.2", "198.51.100.7", "10.0.0.2"},
        {"::1", "198.51.100.7", "::1"},
    };
    for (const auto& [peer, forwarded, counted] : cases) {
        const Origin origin = visit_from(peer, {{"x-forwarded-for", forwarded}}).origin;
        EXPECT_EQ(origin.address, address_key_of(parse_ip_address(counted).value())) << peer << " for " << forwarded;
        EXPECT_FALSE(origin.trusted || origin.loopback) << peer << " for " << forwarded;
    }
}

TEST(Visitors, AreTrustedOnlyForTheirOwnAddress) {
    EXPECT_TRUE(visit_from("10.0.0.1", {{"x-forwarded-for", "198.51.100.7"}}).origin.trusted);
    EXPECT_TRUE(visit_from("10.0.0.2", {}).origin.trusted);
    EXPECT_TRUE(visit_from("::1", {}).origin.loopback);
}

TEST(Visitors, HaveTheSchemeAndHostThatANamedProxySaw) {
    EXPECT_TRUE(visit_from("10.0.0.1", {{"x-forwarded-proto", "HTTPS"}}).is_encrypted);
    EXPECT_FALSE(visit_from("10.0.0.1", {{"x-forwarded-proto", "https, http"}}, true).is_encrypted);
    EXPECT_FALSE(visit_from("192.0.2.9", {{"x-forwarded-proto", "https"}}).is_encrypted);
    EXPECT_EQ(visit_from("10.0.0.1", {{"host", "inner"}, {"x-forwarded-host", "outer"}}).host, "outer");
    EXPECT_EQ(visit_from("192.0.2.9", {{"host", "inner"}, {"x-forwarded-host", "outer"}}).host, "inner");
}

TEST(SiteAddresses, AreUrlsWithoutAPath) {
    EXPECT_EQ(SiteAddress::parse(" http://[::1]:80/ ").value().str(), "http://[::1]");
    EXPECT_EQ(SiteAddress::parse("https://club.example:80").value().str(), "https://club.example:80");
    for (const char* wrong :
         {"club.example", "ftp://club", "https://", "https://:1", "https://club/chess", "http://a@b"})
        EXPECT_FALSE(SiteAddress::parse(wrong)) << wrong;
}

TEST(FirstBytes, TellHttpFromJsonLines) {
    for (const char* start : {"{", "\xEF", " ", "\r\n", "hello\n", "GET me a game\n"})
        EXPECT_EQ(protocol_of(start), WireProtocol::json_lines) << start;
    for (const char* start : {"GET / HTTP/1.1\r\n", "OPTIONS * HTTP/1.1\r\n", "GET http://a/ HTTP/1.0\n", "post /\n"})
        EXPECT_EQ(protocol_of(start), WireProtocol::http) << start;
    for (const char* start : {"", "G", "GET / HT"}) EXPECT_EQ(protocol_of(start), std::nullopt) << start;
    EXPECT_EQ(protocol_of(std::string(longest_undecided_start, 'x')), WireProtocol::json_lines);
}

}  // namespace
}  // namespace chess::server
