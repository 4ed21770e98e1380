# From the project's root: docker build -f docker/Dockerfile -t terminal-chess .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/setup scripts/
RUN scripts/setup build
COPY . .
# One compiler at a time takes up to 2.7 GB of memory, and each further one about 2 GB more.
ARG JOBS=1
RUN cmake -B build -DCHESS_TESTS=OFF && cmake --build build --parallel "$JOBS" && strip build/bin/*
# The packages that hold the libraries which the programs were linked with.
RUN ldd build/bin/* | awk '/=>/ { sub(".*/", "*/", $3); print $3 }' | sort -u | xargs dpkg-query --search \
    | cut -d: -f1 | sort -u >/runtime-packages

FROM ${BASE}
COPY --from=build /runtime-packages /tmp/
RUN apt-get update \
    && xargs apt-get install -y --no-install-recommends ca-certificates libarchive13 libcurl4 libpq5 libqrencode4 \
        ncurses-term stockfish fairy-stockfish pgn-extract \
        </tmp/runtime-packages \
    && rm -rf /var/lib/apt/lists/* /tmp/runtime-packages \
    && useradd --uid 6464 --create-home chess \
    && install -d -o chess -g chess -m 700 /data
COPY --from=build /src/build/bin/ /usr/local/bin/
COPY docker/health-check /usr/local/bin/
ENV LANG=C.UTF-8 CHESS_DATA_DIR=/data
VOLUME /data
USER chess
EXPOSE 6464
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["health-check"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["chess-server"]
