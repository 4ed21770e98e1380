# A server with its games in a volume, and a bot for its first visitor. In this folder: docker compose up -d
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

# Without IPv6 in here, Docker's proxy relays all IPv6 players from one address, whose limits and login blocks they share.
networks:
  default:
    enable_ipv6: true
    ipam:
      config: [{subnet: "fd3c:9e55:6464::/64"}]

volumes:
  data:
  bot:
