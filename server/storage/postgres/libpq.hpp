#pragma once

#include <libpq-fe.h>

namespace chess::server {

/// The system's libpq, found at run time. It stays loaded.
class Libpq {
    static void* load();
    void* find(const char* name) const;

    void* library_ = load();

public:
// Each is the library's function, with the type that its header gives.
// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared.
#define CHESS_LIBPQ_FUNCTION(name, symbol) \
    decltype(::symbol)* const name = reinterpret_cast<decltype(::symbol)*>(find(#symbol))
    CHESS_LIBPQ_FUNCTION(parse, PQconninfoParse);
    CHESS_LIBPQ_FUNCTION(free_settings, PQconninfoFree);
    CHESS_LIBPQ_FUNCTION(connect, PQconnectdbParams);
    CHESS_LIBPQ_FUNCTION(finish, PQfinish);
    CHESS_LIBPQ_FUNCTION(status, PQstatus);
    CHESS_LIBPQ_FUNCTION(host, PQhost);
    CHESS_LIBPQ_FUNCTION(port, PQport);
    CHESS_LIBPQ_FUNCTION(server_version, PQserverVersion);
    CHESS_LIBPQ_FUNCTION(transaction_status, PQtransactionStatus);
    CHESS_LIBPQ_FUNCTION(error_message, PQerrorMessage);
    CHESS_LIBPQ_FUNCTION(socket, PQsocket);
    CHESS_LIBPQ_FUNCTION(set_nonblocking, PQsetnonblocking);
    CHESS_LIBPQ_FUNCTION(set_notice_receiver, PQsetNoticeReceiver);
    CHESS_LIBPQ_FUNCTION(enter_pipeline, PQenterPipelineMode);
    CHESS_LIBPQ_FUNCTION(exit_pipeline, PQexitPipelineMode);
    CHESS_LIBPQ_FUNCTION(sync_pipeline, PQpipelineSync);
    CHESS_LIBPQ_FUNCTION(send_script, PQsendQuery);
    CHESS_LIBPQ_FUNCTION(send_statement, PQsendQueryParams);
    CHESS_LIBPQ_FUNCTION(send_prepare, PQsendPrepare);
    CHESS_LIBPQ_FUNCTION(send_prepared, PQsendQueryPrepared);
    CHESS_LIBPQ_FUNCTION(flush, PQflush);
    CHESS_LIBPQ_FUNCTION(consume_input, PQconsumeInput);
    CHESS_LIBPQ_FUNCTION(is_busy, PQisBusy);
    CHESS_LIBPQ_FUNCTION(next_result, PQgetResult);
    CHESS_LIBPQ_FUNCTION(clear, PQclear);
    CHESS_LIBPQ_FUNCTION(result_status, PQresultStatus);
    CHESS_LIBPQ_FUNCTION(error_field, PQresultErrorField);
    CHESS_LIBPQ_FUNCTION(rows, PQntuples);
    CHESS_LIBPQ_FUNCTION(is_null, PQgetisnull);
    CHESS_LIBPQ_FUNCTION(value, PQgetvalue);
    CHESS_LIBPQ_FUNCTION(length, PQgetlength);
#undef CHESS_LIBPQ_FUNCTION
    // NOLINTEND(bugprone-macro-parentheses)
};

/// Throws `std::runtime_error` if it is not installed.
const Libpq& libpq();

}  // namespace chess::server
