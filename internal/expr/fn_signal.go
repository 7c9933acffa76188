package expr

import (
	"encoding/json"
	"slices"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/sluiceflow/sluice/internal/payload"
)

const signalURLFunction = "signal_url"

// maxLinkOptionBytes bounds a link's title and its question, which the URL carries.
const maxLinkOptionBytes = 256

var signalFunctions = functionTable{
	signalURLFunction: {eval: signalURL, signatures: takes(1, 2, 3)},
}

// SignalLink is what a call of signal_url asks for.
type SignalLink struct {
	Name     string
	Payload  json.RawMessage // nil when the sender chooses it
	Title    string          // of its page
	Question string          // all links with the same one give one answer between them
}

func signalURL(ev *evaluation, args []ref.Val) (_ ref.Val, err error) {
	name, ok := args[0].(types.String)
	if !ok {
		return nil, errUseCEL
	}
	link := SignalLink{Name: string(name)}
	hasOptions := len(args) > 2
	if hasOptions {
		if err := ev.readLinkOptions(&link, args[2]); err != nil {
			return nil, err
		}
	}
	if len(args) > 1 && (!hasOptions || !isEmptyOptional(args[1])) {
		fixed, err := ev.appendJSON(nil, args[1])
		if err == nil {
			err = checkSize("the signal's payload", fixed)
		}
		if err != nil {
			return nil, err
		}
		link.Payload = slices.Clip(fixed)
	}
	ev.charge(20*callCost + 10*(len(name)+len(link.Payload)+len(link.Title)+len(link.Question)))
	url := must(ev.scope.SignalURL(link))
	ev.chargeString(len(url))
	return types.String(url), nil
}

func isEmptyOptional(v ref.Val) bool {
	optional, ok := v.(*types.Optional)
	return ok && !optional.HasValue()
}

func (ev *evaluation) readLinkOptions(link *SignalLink, v ref.Val) error {
	options, ok := v.(*object)
	if !ok {
		return fail("signal_url's options must be a map, not %s", typeName(v))
	}
	targets := map[string]*string{"title": &link.Title, "question": &link.Question}
	for _, m := range ev.members(options) {
		text, isText := m.value.(types.String)
		switch {
		case targets[m.key] == nil:
			return fail("signal_url's options are title and question, not %s", payload.Quote(m.key))
		case !isText || text == "" || payload.CheckStorable(string(text), maxLinkOptionBytes) != nil:
			return fail("signal_url's %s must be text of 1 to %d bytes", m.key, maxLinkOptionBytes)
		}
		*targets[m.key] = string(text)
	}
	return nil
}
