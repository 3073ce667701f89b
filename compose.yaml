# Put DISCORD_TOKEN in .env, then run: docker compose up --detach --build
services:
  slidewise:
    build: .
    env_file: .env
    # These win over a .env that was written for running outside a container.
    environment:
      DATA_DIR: /data
      MONITOR_PORT: 9464
    volumes:
      - data:/data
    entrypoint: /app/deploy/no-restart-on-78.sh
    command: start
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    logging:
      driver: local

volumes:
  data:
