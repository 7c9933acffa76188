package activity

import (
	"compress/gzip"
	"compress/zlib"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"
)

// The most that a decoder keeps of what it has already decoded.
const (
	brotliWindowBytes = 16 << 20 // the largest that the format allows
	zstdWindowBytes   = 8 << 20  // the largest that RFC 9659 allows in HTTP
)

// coding is a Content-Encoding that a step can decode.
type coding struct {
	open        func(io.Reader) (io.ReadCloser, error)
	windowBytes int // zero if it is too small to count
}

var codings = map[string]coding{
	"gzip":    {open: openGzip},
	"x-gzip":  {open: openGzip},
	"deflate": {open: zlib.NewReader},
	"br":      {open: openBrotli, windowBytes: brotliWindowBytes},
	"zstd":    {open: openZstd, windowBytes: zstdWindowBytes},
}

func openGzip(r io.Reader) (io.ReadCloser, error) { return gzip.NewReader(r) }

func openBrotli(r io.Reader) (io.ReadCloser, error) { return io.NopCloser(brotli.NewReader(r)), nil }

func openZstd(r io.Reader) (io.ReadCloser, error) {
	decoder, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(true), zstd.WithDecoderMaxWindow(zstdWindowBytes))
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}

// windowTooLarge reports whether a reply asked for more memory than its decoder may have.
func windowTooLarge(err error) bool {
	return errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded)
}

// readBody reads up to limit bytes, counted after decompression. net/http
// undoes gzip only when the step has set neither Accept-Encoding nor Range.
func readBody(ctx context.Context, room *replyRoom, resp *http.Response, limit int) ([]byte, error) {
	c, compressed := codings[strings.ToLower(resp.Header.Get("Content-Encoding"))]
	if !compressed || resp.ContentLength == 0 || resp.Body == http.NoBody {
		if resp.ContentLength >= 0 && resp.ContentLength < int64(limit) {
			limit = int(resp.ContentLength) + 1 // and one more, to read the end
		}
		return room.read(ctx, resp.Body, limit)
	}
	if err := room.addWindow(ctx, c.windowBytes, limit); err != nil {
		return nil, err
	}
	decoded, err := c.open(resp.Body)
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer decoded.Close()
	resp.Header.Del("Content-Encoding")
	resp.Header.Del("Content-Length")
	return room.read(ctx, decoded, limit)
}
