// Which URLs and databases are taken, and what is said of the others.
#include <future>

#include "postgres_adapter.hpp"
#include "server/storage/sqlite/schema.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

TEST(PostgresUrl, IsShownWithoutItsPassword) {
    for (const auto& [url, shown] : std::initializer_list<std::pair<std::string, std::string>>{
             {"postgresql://ann:hunter2@127.0.0.1/club", "postgresql://ann@127.0.0.1/club"},
             {"postgres://ann:hun%40ter2@127.0.0.1:1,[::1]:2/club?sslpassword=hunter2",
              "postgresql://ann@127.0.0.1:1,[::1]:2/club"},
             {"postgresql:///club?host=127.0.0.1&user=ann&password=hunter2", "postgresql://ann@127.0.0.1/club"},
             {"postgresql://127.0.0.1/%1B[2J", "postgresql://127.0.0.1/" + text::printable("\x1B[2J")},
         })
        EXPECT_EQ(server::PostgresUrl(url).shown(), shown);
}

TEST(PostgresUrl, IsRefusedWithoutAWordOfItWhereAPasswordCouldHaveStrayed) {
    for (const std::string url : {
             "postgresql://ann:hunter/hunter@127.0.0.1/club",
             "postgresql://ann:hunter@hunter@127.0.0.1/club",
             "postgresql://ann:hunter%zz@127.0.0.1/club",
             "postgresql://ann:hunter/club",
             "postgresql://ann:hunter@[::1/club",
             "postgresql://127.0.0.1?password=hunter@hunter",
             "postgresql://127.0.0.1/club?password=hunter&hunter",
             "postgresql://127.0.0.1/club&password=hunter",
             "postgresql://127.0.0.1/club?pasword=hunter",
             "postgresql://ann%3Ahunter@127.0.0.1/club",
             "postgresql:/ann:hunter@127.0.0.1",
             "password=hunter",
         }) {
        EXPECT_THAT([&] { server::PostgresUrl{url}; }, testing::ThrowsMessage<std::runtime_error>(testing::AllOf(
                                                           HasSubstr("URL"), testing::Not(HasSubstr("hunter")))))
            << url;
    }
}

class PostgresSchema : public testing::Test {
protected:
    std::string refusal_of(const std::string& database) {
        try {
            begin_term(cluster_.url(database));
        } catch (const std::runtime_error& refusal) {
            return refusal.what();
        }
        return "";
    }

    PostgresCluster& cluster_ = PostgresCluster::shared();
};

TEST_F(PostgresSchema, IsMadeOnceByServersThatStartTogetherAndRefusedWhenNewer) {
    const std::string name = cluster_.create_database();
    auto other = std::async(std::launch::async, [&] { return refusal_of(name); });
    EXPECT_EQ(refusal_of(name), "");
    EXPECT_EQ(other.get(), "");
    EXPECT_EQ(cluster_.sql("SELECT version FROM schema_version", name), std::to_string(server::migrations().size()))
        << "a new SQLite format needs its step in postgres_schema.cpp";

    cluster_.sql("UPDATE schema_version SET version = version + 1", name);
    EXPECT_THAT(refusal_of(name), HasSubstr("from a newer chess-server"));
}

TEST_F(PostgresSchema, IsNotMadeAmongOtherTablesOrInAnotherEncoding) {
    const std::string shop = cluster_.create_database();
    cluster_.sql("CREATE TABLE orders (id int)", shop);
    EXPECT_THAT(refusal_of(shop), HasSubstr("another program's tables"));
    EXPECT_THAT(refusal_of(cluster_.create_database("TEMPLATE template0 ENCODING 'LATIN1'")),
                HasSubstr("encoding is LATIN1"));
    EXPECT_THAT(refusal_of("absent"), HasSubstr("\"absent\" does not exist"));
}

TEST_F(PostgresSchema, CommitsAreAtLeastAsDurableAsByDefault) {
    for (const auto& [asked, used] : {std::pair{"off", "on"}, {"local", "on"}, {"remote_apply", "remote_apply"}}) {
        const server::PostgresUrl url(cluster_.url() + "?options=-csynchronous_commit%3D" + asked);
        EXPECT_EQ(server::PostgresConnection(url, "test", {}).execute("SHOW synchronous_commit").text(0, 0), used);
    }
}

}  // namespace
}  // namespace chess::test
