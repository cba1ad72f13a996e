# From the repository's root: docker build -f deploy/container/Dockerfile -t ssh-arcade .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/arcade ./cmd/arcade \
    && mkdir /out/empty

FROM scratch
COPY --from=build /out/arcade /usr/bin/arcade
# A new volume takes its owner from the folder that it covers.
COPY --from=build --chown=65532:65532 /out/empty /data
COPY --from=build --chown=65532:65532 /out/empty /tmp
USER 65532:65532
ENV ARCADE_DATA=/data ARCADE_LISTEN=:23234
VOLUME /data
EXPOSE 23234
ENTRYPOINT ["/usr/bin/arcade"]
CMD ["serve"]
