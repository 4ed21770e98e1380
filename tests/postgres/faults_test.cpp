// What the store makes of a database, or a network, that fails.
#include <future>

#include "faulty_network.hpp"
#include "postgres_adapter.hpp"
#include "server/storage/postgres/postgres_batch.hpp"
#include "tests/support/store_contract.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

class PostgresFaults : public StoreContract<PostgresAdapter> {
protected:
    bool can_read() {
        std::optional<bool> succeeded;
        adapter_.store().consult([](const server::Records& records) { records.streams.open_streams(); },
                                 [&](bool outcome) { succeeded = outcome; });
        adapter_.run_until([&] { return succeeded.has_value(); });
        return succeeded.value();
    }

    static std::string address_of(const PostgresCluster& cluster) {
        return "127.0.0.1:" + std::to_string(cluster.port());
    }
};

class PostgresOverABadNetwork : public PostgresFaults {
protected:
    PostgresOverABadNetwork() {
        adapter_.open(url_);
        commit(append("a", 0, {"1"}));
    }
    void TearDown() override { adapter_.close(); }

    PostgresCluster& cluster_ = PostgresCluster::shared();
    std::string database_ = cluster_.create_database();
    FaultyNetwork network_{cluster_.port()};
    std::string url_ = cluster_.url_through(network_.address(), database_);
    const server::Append marked_ = append("a", 1, {FaultyNetwork::marked});
};

TEST_F(PostgresOverABadNetwork, ABatchOfMovesTakesOneRoundTrip) {
    server::PostgresWriter writer(server::PostgresUrl(url_), begin_term(url_), {}, [] {});
    for (const int length : {0, 1}) {
        std::vector<server::Commit> moves;
        moves.reserve(many);
        for (int game = 0; game < many; ++game)
            moves.push_back({.appends = {append(std::to_string(game), length, {"move"})}});
        network_.answers = 0;
        EXPECT_THAT(write_batch(writer, moves, adapter_), testing::Each(Status::committed));
        EXPECT_EQ(network_.answers, 1);
    }
}

TEST_F(PostgresOverABadNetwork, ACommitWhoseAnswerIsLostIsFoundStored) {
    network_.harm = FaultyNetwork::Harm::lose_answer;
    EXPECT_EQ(commit(marked_), Status::committed);
    EXPECT_EQ(network_.harm, FaultyNetwork::Harm::none);
    EXPECT_THAT(bodies("a"), ElementsAre("1", FaultyNetwork::marked));
}

TEST_F(PostgresOverABadNetwork, ACommitThatIsReportedAsFailedIsNotStoredWhenItArrivesLate) {
    network_.harm = FaultyNetwork::Harm::delay_request;
    EXPECT_EQ(commit(marked_), Status::failed);
    network_.deliver_late = true;
    eventually([&] { return network_.was_late_one_dealt_with.load(); }, [] { return "the late commit"; });
    EXPECT_EQ(commit(append("a", 1, {"2"})), Status::committed);
    EXPECT_THAT(bodies("a"), ElementsAre("1", "2"));
}

TEST_F(PostgresOverABadNetwork, AConnectionThatAnotherHasFollowedCanWriteNoMore) {
    cluster_.sql("UPDATE leadership SET writer = writer + 1", database_);
    EXPECT_EQ(commit(marked_), Status::failed);
    EXPECT_THAT(bodies("a"), ElementsAre("1"));
}

TEST_F(PostgresOverABadNetwork, AnOutcomeIsUnknownUntilItCanBeRead) {
    network_.refuses = true;
    network_.harm = FaultyNetwork::Harm::lose_answer;
    EXPECT_EQ(commit(marked_), Status::unknown);
    EXPECT_EQ(commit(append("b", 0, {"1"})), Status::failed);
    network_.refuses = false;
    EXPECT_EQ(commit(append("a", 1, {"2"})), Status::conflict);
    EXPECT_THAT(bodies("a"), ElementsAre("1", FaultyNetwork::marked));
    EXPECT_EQ(adapter_.times_replaced, 0);
}

TEST_F(PostgresOverABadNetwork, AReplacedServerStoresNothingAndIsToldOnce) {
    begin_term(url_);
    EXPECT_THAT(commit_all({{.appends = {marked_}}, {.edit = add_guest("ann")}, {}}), testing::Each(Status::failed));
    EXPECT_THROW(adapter_.store().secret("key", [] { return "value"; }), std::runtime_error);
    EXPECT_EQ(adapter_.times_replaced, 1);
    EXPECT_EQ(cluster_.sql("SELECT (SELECT count(*) FROM events), (SELECT count(*) FROM players)", database_), "1|0");
}

TEST_F(PostgresOverABadNetwork, NobodyTakesTheLeadInTheMiddleOfATransaction) {
    server::PostgresConnection rival(server::PostgresUrl(url_), "test", {});
    const auto try_to_replace = [&](const server::Records& /*records*/) {
        EXPECT_THAT([&] { rival.execute("SELECT FROM leadership FOR UPDATE NOWAIT"); },
                    testing::ThrowsMessage<server::PostgresError>(HasSubstr("could not obtain lock")));
    };
    EXPECT_THAT(commit_all({{.edit = try_to_replace}}), ElementsAre(Status::committed));
}

TEST_F(PostgresOverABadNetwork, ACommitThatPostgresRefusesTakesNoOtherWithIt) {
    cluster_.sql("ALTER TABLE events ADD CHECK (body != 'refused')", database_);
    EXPECT_EQ(commit(append("b", 0, {"refused"}), many), Status::failed);
    EXPECT_THAT(adapter_.logged(), HasSubstr("a commit failed, and the others go on"));
}

TEST_F(PostgresOverABadNetwork, ALockedTableFailsWorkInTimeAndNotEachPieceInTurn) {
    adapter_.open(url_, Millis(500));
    server::PostgresConnection other(server::PostgresUrl(url_), "test", {.idle_in_transaction = {}});
    other.execute_script("BEGIN; LOCK games");
    int failed = 0;
    for (int i = 0; i < 1000; ++i) {
        adapter_.store().read([](const server::Records& records) { return records.streams.open_streams(); },
                              [](const auto& /*streams*/) {}, [&] { ++failed; });
    }
    EXPECT_EQ(commit(marked_), Status::failed);
    adapter_.run_until([&] { return failed == 1000; });
    other.execute("ROLLBACK");
    eventually([&] { return commit(marked_) == Status::committed; }, [] { return "a commit"; });
}

TEST_F(PostgresOverABadNetwork, ALockAtStartUpIsAnOutageAndNoReasonToExit) {
    adapter_.open(url_, Millis(500));
    const server::Term next{.epoch = begin_term(url_)};
    server::PostgresConnection other(server::PostgresUrl(url_), "test", {.idle_in_transaction = {}});
    other.execute_script("BEGIN; LOCK games, leadership");
    const auto load = [](const server::Records& records) { records.streams.open_streams(); };
    EXPECT_THROW(adapter_.store().consult_now(load), server::DatabaseUnavailable);
    EXPECT_THROW(adapter_.store().secret("key", [] { return "value"; }), server::DatabaseUnavailable);
    EXPECT_THROW(server::PostgresStore(server::PostgresUrl(url_), next, adapter_, adapter_, {.answer = Millis(500)}),
                 server::DatabaseUnavailable);
}

class PostgresOfItsOwn : public PostgresFaults {
protected:
    PostgresOfItsOwn() {
        adapter_.open(cluster_.url());
        commit(append("a", 0, {"1"}));
    }
    void TearDown() override { adapter_.close(); }

    void configure(const std::string& setting, const std::string& value) {
        cluster_.sql("ALTER SYSTEM SET " + setting + " = '" + value + "'");
        cluster_.sql("SELECT pg_reload_conf()");
        eventually([&] { return cluster_.sql("SHOW " + setting) == value; }, [&] { return setting; });
    }

    PostgresCluster cluster_;
};

TEST_F(PostgresOfItsOwn, DownOrReadOnlyFailsWorkUntilItIsBack) {
    EXPECT_TRUE(can_read());
    cluster_.crash();
    EXPECT_EQ(commit(append("a", 1, {"lost"})), Status::failed);
    EXPECT_FALSE(can_read());
    cluster_.start();
    EXPECT_EQ(commit(append("a", 1, {"2"})), Status::committed);

    cluster_.stop();
    cluster_.start();
    EXPECT_EQ(commit(append("a", 2, {"3"})), Status::committed) << "a restart between two commits fails neither";

    configure("default_transaction_read_only", "on");
    EXPECT_EQ(commit(append("a", 3, {"lost"})), Status::failed);
    configure("default_transaction_read_only", "off");
    EXPECT_EQ(commit(append("a", 3, {"4"})), Status::committed);
    EXPECT_THAT(bodies("a"), ElementsAre("1", "2", "3", "4"));
    EXPECT_THAT(adapter_.logged(),
                testing::AllOf(HasSubstr("storage is failing"), HasSubstr("storage works again"),
                               HasSubstr("read-only"), testing::Not(HasSubstr(cluster_.password()))));
}

TEST_F(PostgresOfItsOwn, SilenceHoldsUpNoShutdown) {
    adapter_.open(cluster_.url(), std::chrono::hours(1));
    EXPECT_TRUE(can_read());
    cluster_.freeze();
    adapter_.store().commit({.appends = {append("a", 1, {"2"})}}, [](Status /*status*/) {});
    adapter_.store().consult([](const server::Records& records) { records.streams.open_streams(); },
                             [](bool /*succeeded*/) {});
    auto closed = std::async(std::launch::async, [&] { adapter_.close(); });
    EXPECT_EQ(closed.wait_for(patience), std::future_status::ready);
    cluster_.thaw();
}

TEST_F(PostgresOfItsOwn, ACommitIsNotReportedBeforeTheSynchronousReplicaHasIt) {
    cluster_.sql("ALTER DATABASE postgres SET synchronous_commit = off");
    adapter_.open(cluster_.url(), Millis(500));
    configure("synchronous_standby_names", "absent");
    // PostgreSQL starts to wait a moment after it has read that.
    std::string stream;
    eventually([&] { return commit(append(stream += "s", 0, {"1"})) == Status::unknown; },
               [] { return "a commit to wait"; });
    configure("synchronous_standby_names", "");
    eventually([&] { return commit_all({{}}).at(0) == Status::committed; }, [] { return "a commit"; });
    EXPECT_THAT(bodies(stream), ElementsAre("1"));
    EXPECT_EQ(adapter_.times_replaced, 0);
}

TEST_F(PostgresOfItsOwn, ACancelledWaitForTheReplicaIsNoConfirmation) {
    configure("synchronous_standby_names", "absent");
    server::PostgresConnection admin(server::PostgresUrl(cluster_.url()), "test", {});
    server::PostgresConnection waiting(server::PostgresUrl(cluster_.url()), "test", {.answer = patience});
    auto committing = std::async(std::launch::async, [&] {
        while (true) waiting.execute("UPDATE leadership SET last_write = last_write");
    });
    const auto cancel = [&] {
        return admin.execute("SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'")
                   .size() > 0;
    };
    eventually(cancel, [] { return "a commit to wait"; });
    EXPECT_THAT([&] { committing.get(); }, testing::ThrowsMessage<server::ConnectionLost>(HasSubstr("was cancelled")));
}

TEST_F(PostgresOfItsOwn, APromotedReplicaIsFollowedWithNothingLost) {
    PostgresCluster replica({"--replica-of", cluster_.url()});
    configure("synchronous_standby_names", "*");
    eventually([&] { return cluster_.sql("SELECT sync_state FROM pg_stat_replication") == "sync"; },
               [] { return "the replica"; });
    adapter_.open(cluster_.url_through(address_of(replica) + "," + address_of(cluster_)));
    EXPECT_EQ(commit(append("a", 1, {"2"})), Status::committed);
    EXPECT_TRUE(can_read());
    cluster_.crash();
    EXPECT_EQ(commit(append("a", 2, {"lost"})), Status::failed);
    replica.promote();
    EXPECT_EQ(commit(append("a", 2, {"3"})), Status::committed);
    EXPECT_THAT(bodies("a"), ElementsAre("1", "2", "3"));
    EXPECT_EQ(adapter_.times_replaced, 0);
}

TEST_F(PostgresOfItsOwn, APromotedReplicaThatLaggedIsNotWrittenToAsIfItHadAll) {
    PostgresCluster replica({"--replica-of", cluster_.url()});
    adapter_.open(cluster_.url_through(address_of(cluster_) + "," + address_of(replica)));
    const std::string row = "SELECT * FROM leadership";
    eventually([&] { return replica.sql(row) == cluster_.sql(row); }, [] { return "the replica"; });
    replica.promote();
    EXPECT_EQ(commit(append("a", 1, {"only on the old primary"})), Status::committed);
    cluster_.crash();
    EXPECT_EQ(commit(append("b", 0, {"1"})), Status::failed);
    EXPECT_EQ(adapter_.times_replaced, 1);
    EXPECT_THAT(adapter_.logged(), HasSubstr("has lost commits"));
}

}  // namespace
}  // namespace chess::test
