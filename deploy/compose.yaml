# Put DISCORD_TOKEN and any other setting in deploy/.env, then:
# docker compose -f deploy/compose.yaml up -d
name: tictactoe
services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      - path: .env
        required: false
    environment:
      - DISCORD_TOKEN
    volumes:
      - data:/data
    ports:
      - 127.0.0.1:9090:9090
    read_only: true
    # SQLite's scratch space. An erasure puts a copy of the database there for a moment.
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    restart: unless-stopped
volumes:
  data:
