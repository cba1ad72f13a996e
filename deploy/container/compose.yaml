name: ssh-arcade
services:
  arcade:
    build:
      context: ../..
      dockerfile: deploy/container/Dockerfile
    restart: unless-stopped
    ports:
      - "${ARCADE_PORT:-23234}:23234"
    environment:
      # Every setting in deploy/systemd/arcade.env that is a flag of serve can go here.
      ARCADE_PUBLIC_HOST: "${ARCADE_HOST:-localhost}:${ARCADE_PORT:-23234}"
    volumes:
      # The host key and the database.
      - data:/data
    read_only: true
    tmpfs:
      - /tmp:uid=65532,gid=65532
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 1g
    ulimits:
      nofile: 65536
    # The arcade needs up to 10 seconds to say goodbye and save.
    stop_grace_period: 20s
networks:
  default:
    # Without it Docker relays IPv6 players from the bridge's address, so that they all share
    # one limit and one ban. It needs Docker Engine 27 or later.
    enable_ipv6: true
volumes:
  data:
