#include <gmock/gmock.h>

#include "running_server.hpp"
#include "tests/support/browser.hpp"
#include "tests/support/proxy_headers.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

/// The test is the proxy. Its own address is trusted and may forward for HTTP, none of which may reach a visitor.
class BehindTheProxyProtocol : public testing::Test {
protected:
    static server::Options options() {
        server::Options made{
            .listener = {.networks = {.trusted = loopback(), .proxies = loopback()}, .header_senders = loopback()}};
        made.listener.networks.trusted.push_back(server::IpRange::parse("192.0.2.9").value());
        made.limits.connections_per_address = 1;
        return made;
    }

    WireClient visitor(const std::string& header) const {
        WireClient client(Socket::connect(server_.port()));
        client.socket().write(header);
        return client;
    }

    /// Whether a password may be sent depends on the connection alone.
    std::string outcome_of_a_login(const std::string& header) const {
        return visitor(header).outcome_of("login", {{"name", "nobody"}, {"password", "long enough"}});
    }

    RunningServer server_{options(), {}};
};

TEST_F(BehindTheProxyProtocol, LimitsAndTrustGoByTheVisitorsAddress) {
    WireClient first = visitor("PROXY TCP4 192.0.2.1 198.51.100.1 50000 6464\r\n");
    first.must("hello", {{"protocol", 1}});
    WireClient same = visitor(binary_header_from(1) + "{}\n");
    EXPECT_EQ(same.read()["code"], "rate_limited");
    visitor(binary_header_from(2)).must("hello", {{"protocol", 1}});

    WireClient trusted = visitor(binary_header_from(9));
    trusted.must("hello", {{"protocol", 1}});
    visitor(binary_header_from(9)).must("hello", {{"protocol", 1}});
}

TEST_F(BehindTheProxyProtocol, OnlyTlsThatTheProxyCarriedCountsAsEncrypted) {
    EXPECT_EQ(outcome_of_a_login(binary_header_from(1, ssl_field(true))), "bad_login");
    EXPECT_EQ(outcome_of_a_login(binary_header_from(2, ssl_field(false))), "insecure");
    EXPECT_EQ(outcome_of_a_login("PROXY TCP4 192.0.2.3 198.51.100.1 50000 443\r\n"), "insecure");
    EXPECT_EQ(outcome_of_a_login("PROXY TCP4 127.0.0.1 127.0.0.1 50000 6464\r\n"), "insecure");
}

TEST_F(BehindTheProxyProtocol, ItsOwnCheckIsAnsweredAndGainsNothing) {
    Socket::connect(server_.port());
    EXPECT_EQ(outcome_of_a_login(binary_header(0x20, 0, "")), "insecure");
    EXPECT_THAT(server_.log(), testing::Not(HasSubstr("PROXY")));
}

TEST_F(BehindTheProxyProtocol, AHeaderMayComeByteByByte) {
    WireClient client(Socket::connect(server_.port()));
    for (const char byte : binary_header_from(1, ssl_field(true))) client.socket().write({&byte, 1});
    EXPECT_EQ(client.outcome_of("hello", {{"protocol", 1}}), "ok");
}

TEST_F(BehindTheProxyProtocol, AVisitorCannotWriteASecondHeader) {
    WireClient forger = visitor(binary_header_from(1) + binary_header_from(9, ssl_field(true)));
    EXPECT_EQ(forger.read()["code"], "bad_request");
    EXPECT_THAT(server_.log(), HasSubstr("refused a PROXY header from 192.0.2.1;"));
}

TEST_F(BehindTheProxyProtocol, ABrowsersForwardedFieldsAreNotBelieved) {
    const auto login_in_a_websocket = [&](const std::string& header) {
        Socket socket = Socket::connect(server_.port());
        socket.write(header + upgrade_request("X-Forwarded-For: 192.0.2.9\r\nX-Forwarded-Proto: https\r\n") +
                     client_frame(R"({"type":"login","name":"nobody","password":"long enough"})"));
        std::string heard;
        while (heard.find('}') == std::string::npos) heard += socket.read_some().value();
        return heard;
    };
    EXPECT_THAT(login_in_a_websocket(binary_header_from(1)), HasSubstr("insecure"));
    EXPECT_THAT(login_in_a_websocket("PROXY UNKNOWN\r\n"), HasSubstr("insecure"));
    EXPECT_THAT(login_in_a_websocket(binary_header_from(2, ssl_field(true))), HasSubstr("bad_login"));
}

TEST_F(BehindTheProxyProtocol, AConnectionWithoutAHeaderIsRefused) {
    WireClient direct = visitor("{\"type\":\"ping\"}\n");
    EXPECT_THAT(direct.read()["message"].get<std::string>(), HasSubstr("PROXY header"));
    EXPECT_FALSE(direct.socket().read_line());
    EXPECT_THAT(server_.log(), HasSubstr("from 127.0.0.1, which --proxy-protocol names"));
}

TEST(ProxyHeader, IsRefusedFromAnyoneElseEvenAProxyForHttp) {
    RunningServer server({.listener = {.networks = {.proxies = loopback()}}}, {});
    for (const std::string& header : {binary_header_from(1), std::string("PROXY TCP4 192.0.2.1 192.0.2.2 1 2\r\n")}) {
        const Json answer = Json::parse(exchange_with(server.port(), header + "{\"type\":\"ping\"}\n"));
        EXPECT_EQ(answer["code"], "bad_request");
    }
    EXPECT_THAT(server.log(), HasSubstr("refused a PROXY header from 127.0.0.1;"));
}

}  // namespace
}  // namespace chess::test
