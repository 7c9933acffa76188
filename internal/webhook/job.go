package webhook

import (
	"net"
	"net/url"
	"slices"
	"strings"

	"github.com/google/uuid"
)

// maxPerJob bounds the deliveries in one job, and keeps its row under the size
// at which PostgreSQL would compress it.
const maxPerJob = 64

// sendArgs is the job that attempts some deliveries to one receiver. A job costs
// more than a request, so first attempts share one.
type sendArgs struct {
	Origin string `json:"origin"`
	// Namespace only says whose slots the job uses. It is zero in the first release's jobs, which may mix namespaces.
	Namespace int32 `json:"namespace"`
	// A delivery's generation rises with each attempt and resend. A job skips the
	// deliveries that have moved past its own, so a late or repeated job does nothing.
	// The stored name, here and in the delivery table, is "turn".
	Generation int32  `json:"turn"`
	Keys       []byte `json:"keys"` // packed, because River would index each element of an array
}

func (sendArgs) Kind() string { return "send_webhooks" }

func newSendArgs(to receiverID, generation int32, keys ...key) sendArgs {
	packed := make([]byte, 0, len(keys)*keyBytes)
	for _, k := range keys {
		packed = k.appendTo(packed)
	}
	return sendArgs{Origin: to.origin, Namespace: to.namespace, Generation: generation, Keys: packed}
}

func (a sendArgs) receiver() receiverID { return receiverID{a.Namespace, a.Origin} }

// unpack returns the keys as the arrays that a query takes.
func (a sendArgs) unpack() (flowUIDs []uuid.UUID, replays []int32) {
	for packed := range slices.Chunk(a.Keys, keyBytes) {
		k := unpackKey(packed)
		flowUIDs, replays = append(flowUIDs, k.flowUID), append(replays, k.replays)
	}
	return flowUIDs, replays
}

// originOf names the receiver behind a URL. Those that do not parse share the
// empty origin, and fail when they are sent.
func originOf(rawURL string) string {
	u, err := url.Parse(rawURL)
	if err != nil {
		return ""
	}
	port := u.Port()
	if port == "" {
		port = "80"
		if u.Scheme == "https" {
			port = "443"
		}
	}
	return u.Scheme + "://" + net.JoinHostPort(strings.ToLower(u.Hostname()), port)
}
