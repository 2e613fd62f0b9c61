# ./mvnw package -Dnative && docker build -f deploy/native.Containerfile -t earthshade:native .
# Not a distroless base: ONNX Runtime needs libstdc++. Build on a system whose glibc is no newer than this one's.
FROM docker.io/library/ubuntu:24.04

RUN install -d -o 10001 -g 10001 /data
COPY --chmod=755 target/native/earthshade-*-runner /usr/local/bin/earthshade
COPY --chmod=755 deploy/ready.sh /usr/local/bin/ready

ENV QUARKUS_HTTP_HOST=0.0.0.0 EARTHSHADE_DATA_DIR=/data LANG=C.UTF-8 MALLOC_ARENA_MAX=2 ORT_DISABLE_TELEMETRY=1
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["ready"]
ENTRYPOINT ["earthshade"]
CMD ["serve"]
