#include "server/doors/listener/proxy/proxy_header.hpp"

#include <gmock/gmock.h>

#include "tests/support/proxy_headers.hpp"

namespace chess::server {
namespace {

using test::binary_header;
using test::binary_header_from;
using test::ssl_field;

/// The visitor, and "tls" after one who speaks it; or the fault.
std::string gist_of_header(const std::string& header) {
    const auto read = read_proxy_header(header + "{\"type\":\"ping\"}\r\n").value();
    if (!read) return read.error();
    EXPECT_EQ(read->length, header.size());
    for (std::size_t length = 0; length < header.size(); ++length)
        EXPECT_FALSE(read_proxy_header(header.substr(0, length))) << length;
    return text_of(read->visitor) + (read->is_encrypted ? " tls" : "");
}

TEST(ProxyHeaders, NameTheVisitorInEitherVersion) {
    EXPECT_EQ(gist_of_header("PROXY TCP4 192.0.2.7 198.51.100.1 50000 6464\r\n"), "192.0.2.7");
    EXPECT_EQ(gist_of_header("PROXY TCP6 2001:DB8::7 2001:db8::1 50000 6464\r\n"), "2001:db8::7");
    EXPECT_EQ(gist_of_header("PROXY TCP6 ::ffff:192.0.2.7 ::ffff:198.51.100.1 50000 6464\r\n"), "192.0.2.7");
    EXPECT_EQ(gist_of_header(binary_header_from(7)), "192.0.2.7");
    const std::string v6 = "\x20\x01\x0D\xB8" + std::string(11, '\0') + '\x07';
    EXPECT_EQ(gist_of_header(binary_header(0x21, 0x21, v6 + std::string(20, '\x01'))), "2001:db8::7");
}

TEST(ProxyHeaders, TellOfTlsOnlyByItsBit) {
    const std::string padding = '\x04' + test::with_its_length(ssl_field(true));
    EXPECT_EQ(gist_of_header(binary_header_from(7, padding + ssl_field(true) + padding)), "192.0.2.7 tls");
    EXPECT_EQ(gist_of_header(binary_header_from(7, ssl_field(false))), "192.0.2.7");
    EXPECT_EQ(gist_of_header(binary_header_from(7, padding)), "192.0.2.7");
    EXPECT_EQ(gist_of_header(binary_header_from(7, '\x20' + test::with_its_length(""))), "192.0.2.7");
}

TEST(ProxyHeaders, GiveNoAddressToTheProxyItselfOrToItsLoopback) {
    for (const std::string& header :
         {std::string("PROXY UNKNOWN\r\n"), std::string("PROXY UNKNOWN 192.0.2.7 192.0.2.1 1 2\r\n"),
          std::string("PROXY TCP4 127.0.0.1 127.0.0.1 1 2\r\n"), std::string("PROXY TCP6 ::1 ::1 1 2\r\n"),
          binary_header(0x20, 0, ""), binary_header(0x20, 0x11, std::string(12, '\x09')), binary_header(0x21, 0, "abc"),
          binary_header(0x21, 0x31, std::string(216, 'a'))}) {
        EXPECT_EQ(gist_of_header(header), "::") << header;
    }
}

TEST(ProxyHeaders, AreRefusedWithTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "something else"},
        {"proxy TCP4 192.0.2.7 192.0.2.1 1 2\r\n", "something else"},
        {"PROXY TCP4 192.0.2.7 192.0.2.1 1\r\n", "two addresses and two ports"},
        {"PROXY UDP4 192.0.2.7 192.0.2.1 1 2\r\n", "two addresses and two ports"},
        {"PROXY TCP4 192.0.2.7 192.0.2.1 1 2\n", "a port"},
        {"PROXY TCP4 192.0.2.7 192.0.2.1 1 65536\r\n", "a port"},
        {"PROXY TCP4 example.org 192.0.2.1 1 2\r\n", "an address"},
        {"PROXY UNKNOWN " + std::string(92, 'x') + "\r\n", "no CRLF within 107"},
        {binary_header(0x22, 0x11, ""), "0x22"},
        {binary_header(0x11, 0x11, ""), "0x11"},
        {binary_header(0x21, 0x41, ""), "0x41"},
        {binary_header(0x21, 0x11, "short"), "addresses are cut short"},
        {binary_header_from(7, ssl_field(true).substr(0, 6)), "a field is cut short"},
        {binary_header_from(7, std::string(5000, '\0')), "longer than 4096"},
    };
    for (const auto& [header, cause] : cases) EXPECT_THAT(gist_of_header(header), testing::HasSubstr(cause));
}

}  // namespace
}  // namespace chess::server
