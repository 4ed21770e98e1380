# PostgreSQL, two servers of which one stands by, and HAProxy in front. See docs/standby.md. In this folder:
#   (umask 077 && echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >>.env)
#   docker compose -f compose.standby.yaml up -d
name: terminal-chess-standby

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

x-server: &server
  <<: *service
  image: terminal-chess
  pull_policy: never
  cap_drop: [ALL]
  ulimits:
    nofile: 65536
  # Any option can be set here, as in compose.yaml.
  environment:
    CHESS_DATABASE: postgresql://chess@database/chess
    PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in a file .env in this folder}
    CHESS_PROXY_PROTOCOL: "fd3c:9e55:6465::10"
    CHESS_METRICS_BIND: "::"
    CHESS_METRICS_PORT: 9464
    CHESS_PUBLIC_ADDRESS:
    CHESS_CLUB_CODE:
    CHESS_PUBLIC_URL:
  depends_on:
    database: {condition: service_healthy}

services:
  database:
    <<: *service
    image: postgres:15
    environment:
      POSTGRES_USER: chess
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in a file .env in this folder}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets the database up listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, chess]
      interval: 5s
      retries: 12

  one:
    <<: *server
    build: {context: .., dockerfile: docker/Dockerfile}
    networks:
      default: {ipv6_address: "fd3c:9e55:6465::11"}

  two:
    <<: *server
    networks:
      default: {ipv6_address: "fd3c:9e55:6465::12"}

  haproxy:
    <<: *service
    image: haproxy:3.2
    cap_drop: [ALL]
    ports: ["6464:6464"]
    # It takes as many connections as this allows, at two each.
    ulimits:
      nofile: 65536
    # Its own signal would have it wait for every player to leave.
    stop_signal: SIGTERM
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    environment:
      SERVER_ONE: "fd3c:9e55:6465::11"
      SERVER_TWO: "fd3c:9e55:6465::12"
    networks:
      default: {ipv6_address: "fd3c:9e55:6465::10"}

# IPv6 is on for the reason given in compose.yaml.
networks:
  default:
    enable_ipv6: true
    ipam:
      config: [{subnet: "fd3c:9e55:6465::/64"}]

volumes:
  database:
