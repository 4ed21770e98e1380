#pragma once

#include <libpq-fe.h>

#include "common/base/shared_library.hpp"

namespace chess::server {

/// The system's libpq.
class Libpq {
    SharedLibrary library_{{"libpq.so.5", "libpq.5.dylib"},
                           {.if_missing = "--database needs PostgreSQL's client library, libpq; install libpq5",
                            .if_too_old = "--database needs libpq 14 or later, and this one has no "}};

public:
    CHESS_LOADED_FUNCTION(parse, PQconninfoParse);
    CHESS_LOADED_FUNCTION(free_settings, PQconninfoFree);
    CHESS_LOADED_FUNCTION(connect, PQconnectdbParams);
    CHESS_LOADED_FUNCTION(finish, PQfinish);
    CHESS_LOADED_FUNCTION(status, PQstatus);
    CHESS_LOADED_FUNCTION(host, PQhost);
    CHESS_LOADED_FUNCTION(port, PQport);
    CHESS_LOADED_FUNCTION(server_version, PQserverVersion);
    CHESS_LOADED_FUNCTION(transaction_status, PQtransactionStatus);
    CHESS_LOADED_FUNCTION(error_message, PQerrorMessage);
    CHESS_LOADED_FUNCTION(socket, PQsocket);
    CHESS_LOADED_FUNCTION(set_nonblocking, PQsetnonblocking);
    CHESS_LOADED_FUNCTION(set_notice_receiver, PQsetNoticeReceiver);
    CHESS_LOADED_FUNCTION(enter_pipeline, PQenterPipelineMode);
    CHESS_LOADED_FUNCTION(exit_pipeline, PQexitPipelineMode);
    CHESS_LOADED_FUNCTION(sync_pipeline, PQpipelineSync);
    CHESS_LOADED_FUNCTION(send_script, PQsendQuery);
    CHESS_LOADED_FUNCTION(send_statement, PQsendQueryParams);
    CHESS_LOADED_FUNCTION(send_prepare, PQsendPrepare);
    CHESS_LOADED_FUNCTION(send_prepared, PQsendQueryPrepared);
    CHESS_LOADED_FUNCTION(flush, PQflush);
    CHESS_LOADED_FUNCTION(consume_input, PQconsumeInput);
    CHESS_LOADED_FUNCTION(is_busy, PQisBusy);
    CHESS_LOADED_FUNCTION(next_result, PQgetResult);
    CHESS_LOADED_FUNCTION(clear, PQclear);
    CHESS_LOADED_FUNCTION(result_status, PQresultStatus);
    CHESS_LOADED_FUNCTION(error_field, PQresultErrorField);
    CHESS_LOADED_FUNCTION(rows, PQntuples);
    CHESS_LOADED_FUNCTION(is_null, PQgetisnull);
    CHESS_LOADED_FUNCTION(value, PQgetvalue);
    CHESS_LOADED_FUNCTION(length, PQgetlength);
};

/// Throws `std::runtime_error` if it is not installed.
inline const Libpq& libpq() {
    static const Libpq loaded;
    return loaded;
}

}  // namespace chess::server
