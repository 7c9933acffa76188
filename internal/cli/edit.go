package cli

import "github.com/sluiceflow/sluice/client"

// maxEditTries bounds the tries of a command that reads and then writes, while others keep changing its object.
const maxEditTries = 10

// baseFlags choose the object that the other flags of a set command change.
type baseFlags struct {
	File    string `short:"f" placeholder:"FILE" help:"Start from the API's object in JSON or YAML, not from what is stored."`
	Replace bool   `help:"Start from nothing, not from what is stored."`
	conditionFlags
}

// edit gives write a spec to change and put. That is the file's, or by default the stored one, so that
// setting one member keeps the others. If somebody changes the stored one meanwhile, it begins again.
func edit[Spec any](v *server, flags baseFlags, read func() (spec Spec, etag string, err error), write func(*client.Client, Spec) error) error {
	if flags.File != "" || flags.Replace {
		var spec Spec
		if err := v.readSpec(flags.File, &spec); err != nil {
			return err
		}
		return write(flags.client(v), spec)
	}
	for try := 1; ; try++ {
		spec, etag, err := read()
		api := v.api // a server of the first release gives no ETag
		switch {
		case err != nil && client.Code(err) != "not_found":
			return err
		case flags.given():
			return write(flags.client(v), spec)
		case err != nil:
			api = api.IfAbsent()
		case etag != "":
			api = api.IfMatch(etag)
		}
		if err := write(api, spec); client.Code(err) != "precondition_failed" || try == maxEditTries {
			return err
		}
	}
}

// editStored is edit for a command that cannot create its object.
func editStored[Spec any](v *server, read func() (Spec, string, error), write func(*client.Client, Spec) error) error {
	var readErr error
	return edit(v, baseFlags{}, func() (spec Spec, etag string, _ error) {
		spec, etag, readErr = read()
		return spec, etag, readErr
	}, func(api *client.Client, spec Spec) error {
		if readErr != nil {
			return readErr
		}
		return write(api, spec)
	})
}
