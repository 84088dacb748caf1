# From the project's root: docker build -f deploy/Dockerfile -t tictactoe-bot .
FROM rust:1.95-slim-trixie AS build
WORKDIR /src
COPY . .
RUN cargo install --locked --profile dist --path . --root /out && mkdir /out/data

FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /out/bin/tictactoe-bot /usr/local/bin/tictactoe-bot
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV TICTACTOE_HTTP_ADDR=0.0.0.0:9090
EXPOSE 9090
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["tictactoe-bot", "health"]
ENTRYPOINT ["tictactoe-bot"]
