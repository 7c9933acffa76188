package cli

import (
	"github.com/sluiceflow/sluice/client"
)

// matchFlag makes a change depend on what is stored.
type matchFlag struct {
	IfMatch *string `placeholder:"ETAG" help:"Refuse if it has changed since it had this ETag."`
}

func (f matchFlag) client(v *server) *client.Client {
	if f.IfMatch != nil {
		return v.api.IfMatch(*f.IfMatch)
	}
	return v.api
}

// conditionFlags are matchFlag for a command that may also create.
type conditionFlags struct {
	matchFlag
	IfAbsent bool `help:"Refuse if another has the name."`
}

func (f conditionFlags) given() bool { return f.IfMatch != nil || f.IfAbsent }

func (f conditionFlags) Validate() error {
	if f.IfMatch != nil && f.IfAbsent {
		return misuse("--if-match and --if-absent cannot both hold")
	}
	return nil
}

func (f conditionFlags) client(v *server) *client.Client {
	if f.IfAbsent {
		return v.api.IfAbsent()
	}
	return f.matchFlag.client(v)
}
