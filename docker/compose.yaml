# A server with its games in a volume, and a bot for its first visitor. In this folder: docker compose up -d
# With a certificate that browsers accept: docker compose --profile https up -d. See docs/server.md.
name: terminal-chess

x-service: &service
  image: terminal-chess
  pull_policy: never
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

services:
  server:
    <<: *service
    build: {context: .., dockerfile: docker/Dockerfile}
    ports: ["6464:6464"]
    volumes: ["data:/data"]
    ulimits:
      nofile: 65536
    # Any option can be set here. Those without a value come from the shell, or from a file .env in this folder, and
    # are otherwise not set. Do not write ${CHESS_CLUB_CODE}: that would be empty, which closes registration.
    environment:
      CHESS_PUBLIC_ADDRESS:
      CHESS_CLUB_CODE:
      CHESS_PUBLIC_URL:
      # Caddy alone. The whole network would include Docker's own proxy, which passes on whatever a visitor writes.
      CHESS_PROXY: "fd3c:9e55:6464::443"
    networks:
      default: {ipv6_address: "fd3c:9e55:6464::6464"}

  bot:
    <<: *service
    entrypoint: [chess-bot, server, --name, Sparring, --seek, 10+0, --seek, 5+3]
    # It reaps the helpers of engines that have ended.
    init: true
    # Its identity and the server's fingerprint are kept here, so that it goes on with its games after an upgrade.
    volumes: ["bot:/data"]
    environment:
      HOME: /data
      CHESS_BOT_PASSWORD:
    healthcheck: {disable: true}
    depends_on:
      server: {condition: service_started}

  # Gets and renews a certificate for the host in CHESS_PUBLIC_URL, and serves the page on the usual ports.
  caddy:
    <<: *service
    profiles: [https]
    image: caddy:2
    pull_policy: missing
    cap_add: [NET_BIND_SERVICE]
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    environment:
      CHESS_PUBLIC_URL:
      CHESS_UPSTREAM: "[fd3c:9e55:6464::6464]:6464"
    networks:
      default: {ipv6_address: "fd3c:9e55:6464::443"}

# Without IPv6 in here, Docker's proxy relays all IPv6 players from one address, whose limits and login blocks they share.
networks:
  default:
    enable_ipv6: true
    ipam:
      config: [{subnet: "fd3c:9e55:6464::/64"}]

volumes:
  data:
  bot:
  caddy:
