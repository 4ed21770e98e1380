#include "common/channel/tls.hpp"

#include <csignal>

#include "client_terminal.hpp"
#include "common/base/text.hpp"
#include "common/channel/certificate.hpp"
#include "test_certificate.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Encryption : public testing::Test {
protected:
    /// 127.0.0.1 as one number. The client does not know it for loopback, so it treats it as any other host.
    static constexpr const char* host = "2130706433";

    std::string address() const { return host + (":" + std::to_string(server_.value().port())); }

    /// On the same port as before, if there was a server.
    void start(Arguments options) {
        if (server_) options.insert(options.end(), {"--port", std::to_string(server_->port())});
        server_.emplace(options);
    }
    std::string logged_fingerprint() const {
        const std::string log = server_.value().output();
        return log.substr(log.rfind("(SHA-256) ") + 10, 95);
    }

    /// What a visit in text mode prints.
    std::string visit(Arguments arguments, int status = 0) const {
        arguments.insert(arguments.begin(), {program("chess-client"), "--text"});
        Program client(arguments, {{"HOME", folder_.path()}, {"SSL_CERT_FILE", folder_ / "authorities"}});
        EXPECT_EQ(client.process().wait(), status) << client.output();
        return client.output();
    }

    /// Writes a new certificate for that name, and returns the options that use it.
    Arguments certify(const std::string& name, bool trusted) const {
        const std::string pem = make_certificate(name);
        write_file(folder_ / "server.pem", pem);
        if (trusted) write_file(folder_ / "authorities", pem);
        return {"--tls-cert", folder_ / "server.pem", "--tls-key", folder_ / "server.pem"};
    }

    TemporaryFolder folder_;
    std::optional<ServerProgram> server_;
};

TEST_F(Encryption, PinsOnFirstUseAndStopsAtAChangeUntilToldToForget) {
    start({"--data-dir", folder_ / "one"});
    EXPECT_THAT(visit({address()}), HasSubstr(logged_fingerprint()));
    start({"--data-dir", folder_ / "one"});
    EXPECT_THAT(visit({address()}), Not(HasSubstr("fingerprint")));

    start({"--data-dir", folder_ / "another"});
    EXPECT_THAT(visit({address()}, 1), testing::AllOf(HasSubstr("has changed"), HasSubstr("--forget " + address()),
                                                      Not(HasSubstr("Connected"))));
    EXPECT_THAT(visit({"--forget", address()}), HasSubstr("Forgot"));
    EXPECT_THAT(visit({address()}), HasSubstr(logged_fingerprint()));
}

TEST_F(Encryption, StopsAClientThatReconnectsToAChangedCertificate) {
    start({});
    ClientTerminal client({address(), "--name", "alice"});
    client.await("alice on");
    client.await("First visit");
    start({});
    EXPECT_EQ(client.await_exit(), 1);
    EXPECT_THAT(client.screen(), HasSubstr("has changed"));
}

TEST_F(Encryption, DoesNotPinLoopback) {
    for (int i = 0; i < 2; ++i) {
        start({});
        EXPECT_THAT(visit({server_->address()}), Not(HasSubstr("fingerprint")));
    }
}

TEST_F(Encryption, TakesAnyTrustedCertificateForTheHostAndNoOtherAfterOne) {
    for (int renewal = 0; renewal < 2; ++renewal) {
        start(certify(host, true));
        EXPECT_THAT(visit({address()}), Not(HasSubstr("fingerprint")));
    }
    start(certify("another.example", true));
    EXPECT_THAT(visit({address()}, 1), HasSubstr("no longer"));
    start(certify(host, false));
    EXPECT_THAT(visit({address()}, 1), HasSubstr("no longer"));
}

TEST_F(Encryption, ReadsTheCertificateAgainOnSighupAndKeepsTheOldIfTheNewIsBad) {
    start(certify(host, false));
    certify(host, false);
    const std::string pem = read_file(folder_ / "server.pem");
    const std::string renewed = TlsContext::for_server(pem, pem).fingerprint();
    server_->process().signal(SIGHUP);
    server_->await_output(renewed);
    write_file(folder_ / "server.pem", "half written");
    server_->process().signal(SIGHUP);
    server_->await_output("the old certificate stays");
    EXPECT_THAT(visit({address()}), HasSubstr(renewed));
}

TEST_F(Encryption, RefusesAKeyThatIsNotTheCertificates) {
    write_file(folder_ / "key.pem", make_certificate(host));
    Program server({program("chess-server"), "--bind", "127.0.0.1", "--port", "0", "--tls-cert",
                    certify(host, false)[1], "--tls-key", folder_ / "key.pem"});
    EXPECT_EQ(server.process().wait(), 1);
    EXPECT_THAT(server.output(), HasSubstr("does not belong"));
}

TEST_F(Encryption, SurvivesABackupAndRestore) {
    start({"--data-dir", folder_ / "old"});
    const std::string before = logged_fingerprint();
    EXPECT_EQ(
        Program({program("chess-server"), "backup", folder_ / "copy", "--data-dir", folder_ / "old"}).process().wait(),
        0);
    EXPECT_EQ(
        Program({program("chess-server"), "restore", folder_ / "copy", "--data-dir", folder_ / "new"}).process().wait(),
        0);
    start({"--data-dir", folder_ / "new"});
    EXPECT_EQ(logged_fingerprint(), before);
}

TEST_F(Encryption, CanBeRequired) {
    server_.emplace(Arguments{}, Environment{{"CHESS_REQUIRE_TLS", "false"}});
    EXPECT_THAT(visit({address(), "--plain"}), HasSubstr("Connected"));
    start({"--require-tls"});
    EXPECT_THAT(visit({address(), "--plain"}, 1), HasSubstr("only TLS"));
    EXPECT_THAT(visit({address()}), HasSubstr("Connected"));
    EXPECT_EQ(WireClient(Socket::connect(server_->port())).outcome_of("ping"), "tls_required");
}

TEST_F(Encryption, CarriesTheReasonForBeingTurnedAway) {
    start({"--max-connections", "1"});
    const WireClient first(server_->port(), "first");
    EXPECT_THAT(visit({address()}, 1), HasSubstr("The server is full"));
}

TEST_F(Encryption, AnswersRecordsOfAnySizeThatComeBeforeTheEndOfInput) {
    start({});
    for (const bool says_goodbye : {true, false}) {
        const Socket socket = Socket::connect(server_.value().port());
        const auto channel = TlsContext::for_client(false).connect(socket.descriptor(), "127.0.0.1");
        const auto write = [&](const std::string& record) { ASSERT_EQ(channel->write(record).count, record.size()); };
        write(R"({"type":"hello","protocol":1})"
              "\n");
        std::string expected;
        for (const std::size_t size : {1U, 900U, 1000U, 1024U, 16'000U, 2U, 3U, 5000U}) {
            const std::string id(size, 'x');
            write(R"({"type":"ping",)");
            write(R"("id":")" + id + "\"}\n");
            expected += R"({"type":"ok","id":")" + id + "\"}\n";
        }
        says_goodbye ? channel->finish() : socket.stop_writing();

        std::string heard;
        std::vector<char> buffer(Channel::read_size);
        Channel::Transfer transfer;
        while ((transfer = channel->read(buffer)).status == Channel::Status::done)
            heard.append(buffer.data(), transfer.count);
        EXPECT_EQ(transfer.status, Channel::Status::ended);
        EXPECT_TRUE(heard.substr(heard.find('\n') + 1) == expected) << heard.size();
    }
}

TEST_F(Encryption, GivesUpOnAStalledHandshake) {
    start({});
    Socket stalled = Socket::connect(server_->port());
    stalled.write("\x16\x03");
    EXPECT_EQ(stalled.read_line(), std::nullopt);
}

/// A server with a certificate from an authority that the client trusts.
class Renewal : public Encryption {
protected:
    Renewal() { write_file(folder_ / "authorities", root_.pem()); }

    Arguments install(const TestCertificate& own, const std::string& rest_of_chain) const {
        write_file(folder_ / "chain.pem", own.pem() + rest_of_chain);
        write_file(folder_ / "key.pem", own.key_pem());
        return {"--tls-cert", folder_ / "chain.pem", "--tls-key", folder_ / "key.pem"};
    }

    /// What the server logs on SIGHUP, up to the fingerprint that it then shows.
    std::string reload() {
        const std::size_t before = server_->output().size();
        server_->process().signal(SIGHUP);
        eventually([&] { return server_->output().find("fingerprint", before) != std::string::npos; },
                   [] { return "a reload"; });
        return server_->output().substr(before);
    }

    TestCertificate root_{"root"};
    TestCertificate middle_{"middle", &root_};
    TestCertificate good_{host, &middle_};
    TestCertificate expired_{host, &middle_, -80, -1};
    std::string cut_off_ = middle_.pem().substr(0, 200);
};

TEST_F(Renewal, KeepsTheOldCertificateAndSaysWhatIsWrongWithTheNew) {
    start(install(TestCertificate(host, &middle_), middle_.pem()));
    EXPECT_THAT(server_->output(), Not(testing::ContainsRegex("warning|error")));
    const std::string old = logged_fingerprint();
    const auto expect_kept = [&](const TestCertificate& own, const std::string& rest, const std::string& why) {
        install(own, rest);
        EXPECT_THAT(reload(), testing::AllOf(HasSubstr(why), HasSubstr("the old certificate stays"), HasSubstr(old)));
        EXPECT_THAT(visit({address()}), Not(HasSubstr("fingerprint")));
    };
    expect_kept(good_, cut_off_, "is cut off or damaged");
    expect_kept(good_, "", "lacks the certificate of its issuer");
    expect_kept(good_, "-----BEGIN CERT", "lacks the certificate of its issuer");
    expect_kept(expired_, middle_.pem(), "expired on");
    expect_kept(TestCertificate(host, &middle_, 1, 80), middle_.pem(), "not valid before");
    const TestCertificate expired_middle("middle", &root_, -80, -1);
    expect_kept(TestCertificate(host, &expired_middle), expired_middle.pem(), "expired on");

    install(good_, middle_.pem());
    EXPECT_THAT(reload(), Not(HasSubstr(old)));
    EXPECT_THAT(visit({address()}), Not(HasSubstr("fingerprint")));
}

TEST_F(Renewal, ThatIsOverdueIsWarnedOf) {
    start(install(TestCertificate(host, &middle_, -80, 5), middle_.pem()));
    EXPECT_THAT(server_->output(), HasSubstr("warning the certificate expires on"));
}

TEST_F(Renewal, ThatFailedDoesNotStopAStartAndBothSidesGiveTheReason) {
    start(install(good_, middle_.pem()));
    visit({address()});

    start(install(good_, cut_off_));
    EXPECT_THAT(server_->output(), testing::ContainsRegex("error the chain in .* is cut off or damaged"));
    EXPECT_THAT(visit({address()}, 1), HasSubstr("its chain is incomplete"));

    start(install(expired_, middle_.pem()));
    EXPECT_THAT(server_->output(), HasSubstr("error the certificate expired on"));
    EXPECT_THAT(visit({address()}, 1), testing::AllOf(HasSubstr("it has expired"), Not(HasSubstr("posing"))));

    start(install(TestCertificate(host, &middle_, 1, 80), middle_.pem()));
    EXPECT_THAT(server_->output(), HasSubstr("error the certificate is not valid before"));
    EXPECT_THAT(visit({address()}, 1), HasSubstr("it is not valid yet"));

    visit({"--forget", address()});
    EXPECT_THAT(visit({address()}), testing::AllOf(HasSubstr("First visit"), HasSubstr("it is not valid yet")));
}

TEST_F(Renewal, IsNotTheExcuseOfAnImpostorWhoseCertificateHasExpired) {
    start(install(good_, middle_.pem()));
    visit({address()});
    const auto expect_alarm = [&](const TestCertificate& own, const std::string& rest, const std::string& why) {
        start(install(own, rest));
        EXPECT_THAT(visit({address()}, 1), testing::AllOf(HasSubstr(why), HasSubstr("posing")));
    };
    expect_alarm(TestCertificate("another.example", &middle_, -80, -1), middle_.pem(), "it is for another name");
    expect_alarm(TestCertificate(host, nullptr, -80, -1), "", "it is self-signed");
    const TestCertificate stranger("stranger");
    expect_alarm(TestCertificate(host, &stranger, -80, -1), stranger.pem(), "that this system does not know");
    const TestCertificate false_middle("middle");
    expect_alarm(TestCertificate(host, &false_middle, -80, -1), middle_.pem(),
                 "its signature or its form is not valid");
    const TestCertificate expired_middle("middle", &root_, -80, -1);
    expect_alarm(TestCertificate(host, &false_middle), expired_middle.pem(), "its signature or its form is not valid");
}

TEST(Client, ShowsNoEscapeSequenceThatAServerSends) {
    const Socket mock = Socket::listen();
    const std::string hostile = R"(x\u001b]52;c;AAAA\u0007\u009b2J\u202e)";
    for (const bool text_mode : {false, true}) {
        ClientTerminal client(
            {"127.0.0.1:" + std::to_string(mock.port()), "--plain", "--join", "abc", text_mode ? "--text" : "--ascii"});
        Socket peer = mock.accept();
        const auto answer = [&](const std::string& fields) {
            peer.write(R"({"id":)" + Json::parse(peer.read_line().value())["id"].dump() + "," + fields + "}\n");
        };
        const std::string player = R"({"id":"p","name":")" + hostile + R"("})";
        answer(R"("type":"ok","token":"t","player":)" + player);
        answer(R"("type":"ok")");
        answer(R"("type":"ok","color":"black","game":")" + hostile + '"');
        peer.write(
            std::string(R"({"type":"state","rev":1,"status":"active","variant":"standard","ply":0,"turn":"white",)")
                .append(R"("check":false,"legal":[],"moves":[],"result":"*","fen":"k7/p7/8/8/8/8/8/K7 w - -","game":")")
                .append(hostile)
                .append(R"(","black":)")
                .append(player)
                .append(R"(,"white":{"id":"q","name":")")
                .append(hostile)
                .append("\"}}\n"));
        client.await("White to move");
        client.type(":claim-win\r");
        answer(R"("type":"error","code":"not_allowed","message":"Never )" + hostile + '"');
        client.await("Never x");
        for (const std::string& sequence :
             {std::string("\033]52"), std::string("\xC2\x9B"), text::encode(std::u32string(1, 0x202E))})
            EXPECT_THAT(client.raw_output(), Not(HasSubstr(sequence)));
    }
}

}  // namespace
}  // namespace chess::test
