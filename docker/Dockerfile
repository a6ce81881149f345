# Build from the repository's root: docker build --file docker/Dockerfile --tag tengen .

# Both must be of one Debian release, whose C library is the oldest that the program runs with.
ARG NODE_IMAGE=docker.io/library/node:22-bookworm-slim
ARG RUST_IMAGE=docker.io/library/rust:1-slim-bookworm

FROM ${NODE_IMAGE} AS node

FROM ${RUST_IMAGE} AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/root/.npm \
    --mount=type=cache,target=/source/target \
    scripts/release /archive
RUN docker/fill-root /archive/tengen-*.tar.gz /image

# `--target archive --output DIR` gives the release archive alone.
FROM scratch AS archive
COPY --from=build /archive /

FROM scratch
LABEL org.opencontainers.image.title="Tengen" \
      org.opencontainers.image.description="Play stone games with a friend" \
      org.opencontainers.image.licenses="MIT OR Apache-2.0"
COPY --from=build /image/root /
COPY --from=build --chown=65532:65532 /image/owned /
# SQLite sorts in TMPDIR, and nothing else here can be written.
ENV PATH=/usr/local/bin TENGEN_DATA=/data TMPDIR=/data
USER 65532:65532
VOLUME /data
EXPOSE 8080 3478/udp
# An upgrade backs the data up before it serves.
HEALTHCHECK --interval=30s --timeout=25s --start-period=10m CMD ["tengen", "health"]
ENTRYPOINT ["tengen"]
