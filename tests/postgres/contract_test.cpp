#include "postgres_adapter.hpp"
#include "tests/support/value_store_contract.hpp"

namespace chess::test {
namespace {

/// Its database sorts as a dictionary does, and has other defaults that the store must not depend on.
class ContraryPostgres final : public PostgresAdapter {
public:
    ContraryPostgres() {
        static const std::string url = [] {
            PostgresCluster& cluster = PostgresCluster::shared();
            return cluster.url(cluster.create_database("TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en'"));
        }();
        server::PostgresConnection(server::PostgresUrl(url), "test", {})
            .execute_script("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
        open(url +
             "?client_encoding=LATIN1&options=-cextra_float_digits%3D0%20-cdefault_transaction_isolation%"
             "3Dserializable");
    }
};

}  // namespace

INSTANTIATE_TYPED_TEST_SUITE_P(Postgres, StoreContract, ContraryPostgres, );
INSTANTIATE_TYPED_TEST_SUITE_P(Postgres, ClubStoreContract, ContraryPostgres, );
INSTANTIATE_TYPED_TEST_SUITE_P(Postgres, LearningStoreContract, ContraryPostgres, );
INSTANTIATE_TYPED_TEST_SUITE_P(Postgres, ValueStoreContract, ContraryPostgres, );

}  // namespace chess::test
