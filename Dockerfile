FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION=dev
RUN GOOS=$TARGETOS GOARCH=$TARGETARCH make build VERSION=$VERSION

# The programs are static. Alpine adds root certificates, and wget for health checks.
FROM alpine:3.22
COPY --from=build /src/bin/ /usr/local/bin/
USER 65534:65534
ENV SLUICE_LISTEN=0.0.0.0:8080
EXPOSE 8080
CMD ["api"]
