# `docker compose up --detach` serves Tengen at http://localhost:8080 and on your network.
#
# Settings go in a file named .env beside this one, and all are optional:
#
#     TENGEN_SITE_NAME='Our club'     any of Tengen's variables
#     PORT=8080                       the port on this computer
#     ADDRESS=127.0.0.1               to keep that port from other computers
#     STUN_PORT=3478                  the UDP port that helps peers to find each other
#     COMPOSE_PROFILES=https,turn     Caddy with automatic HTTPS, and coturn
#     DOMAIN=tengen.example.org       for both
#     TURN_SECRET=…                   for coturn, of 16 characters or more
name: tengen

services:
  tengen:
    image: localhost/tengen
    build: { context: .., dockerfile: docker/Dockerfile }
    restart: unless-stopped
    # IPv4 only, since Docker would give all who come over IPv6 one address, and so one set of limits.
    ports:
      - ${ADDRESS:-0.0.0.0}:${PORT:-8080}:8080
      # STUN, for peers. No proxy can pass it on, so it is open whatever ADDRESS says.
      - 0.0.0.0:${STUN_PORT:-3478}:${STUN_PORT:-3478}/udp
    volumes:
      - data:/data
    env_file:
      - { path: .env, required: false }
    environment:
      # Caddy's address, and no other.
      TENGEN_TRUSTED_PROXIES: ${TENGEN_TRUSTED_PROXIES:-${NETWORK:-10.219.19}.2}
      TENGEN_STUN_LISTEN: ${TENGEN_STUN_LISTEN:-0.0.0.0:${STUN_PORT:-3478}}
      TENGEN_TURN_SECRET: ${TURN_SECRET:-}
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &logging
      driver: json-file
      options: { max-size: 10m, max-file: "3" }

  caddy:
    profiles: [https]
    image: docker.io/library/caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${DOMAIN:-localhost}", --to, "tengen:8080"]
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
    volumes:
      - certificates:/data
    networks:
      default:
        ipv4_address: ${NETWORK:-10.219.19}.2
    logging: *logging

  coturn:
    profiles: [turn]
    image: docker.io/coturn/coturn:4
    restart: unless-stopped
    # A relay needs many ports, and the addresses that its visitors really have.
    network_mode: host
    environment:
      TURN_SECRET: ${TURN_SECRET:-}
    entrypoint:
      - sh
      - -c
      - exec turnserver --static-auth-secret "$${TURN_SECRET:?set it in .env}" "$$@"
      - coturn
    command:
      - -n
      - --log-file=stdout
      - --realm=${DOMAIN:-localhost}
      - --use-auth-secret
      - --fingerprint
      - --listening-port=3479
      - --min-port=49160
      - --max-port=49359
      # A player's game and call take two relays each, and as many again while a path is mended.
      - --user-quota=12
      - --total-quota=200
      # In bytes a second: a call with video for each relay, and 200 Mbit/s for all together.
      - --max-bps=250000
      - --bps-capacity=25000000
      - --no-cli
      - --no-tls
      - --no-dtls
      - --no-tcp-relay
      # It must not be a way into this computer or its network.
      - --no-multicast-peers
      - --denied-peer-ip=0.0.0.0-0.255.255.255
      - --denied-peer-ip=10.0.0.0-10.255.255.255
      - --denied-peer-ip=100.64.0.0-100.127.255.255
      - --denied-peer-ip=127.0.0.0-127.255.255.255
      - --denied-peer-ip=169.254.0.0-169.254.255.255
      - --denied-peer-ip=172.16.0.0-172.31.255.255
      - --denied-peer-ip=192.168.0.0-192.168.255.255
      - --denied-peer-ip=::1
      - --denied-peer-ip=::ffff:0.0.0.0-::ffff:255.255.255.255
      - --denied-peer-ip=fc00::-febf:ffff:ffff:ffff:ffff:ffff:ffff:ffff
    logging: *logging

networks:
  default:
    ipam:
      config:
        - subnet: ${NETWORK:-10.219.19}.0/24
          ip_range: ${NETWORK:-10.219.19}.128/25
          gateway: ${NETWORK:-10.219.19}.1

volumes:
  data:
  certificates:
