package cli

import "github.com/sluiceflow/sluice/client"

type keysCmd struct {
	List   keysList   `cmd:"" default:"1" help:"List keys."`
	Create keysCreate `cmd:"" help:"Make a key, and print it once."`
	Revoke keysRevoke `cmd:"" aliases:"delete" help:"Revoke a key."`
}

type keysList struct{}

func (keysList) Run(v *server) error {
	return printList(v, listing[client.Key]{
		columns: "NAME,ROLES,CREATED,ID", empty: "No keys. Make one with `sluice keys create`.",
		row: func(k client.Key) []string { return []string{k.Name, joined(k.Roles), relativeTime(k.CreatedAt), k.ID} },
	}, func(cursor string, size int) (*client.KeyList, error) {
		return v.api.ListKeys(v.ctx, &client.ListKeysParams{Cursor: cursor, Limit: size})
	})
}

type keysCreate struct {
	named
	Roles     []client.Role `required:"" aliases:"role" placeholder:"ROLE" help:"Any of read, start, work and admin."`
	Namespace string        `placeholder:"NAME" help:"Another namespace. For the operator only."`
}

func (c *keysCreate) Run(v *server) error {
	key, err := v.api.CreateKey(v.ctx, client.NewKey{Name: c.Name, Roles: c.Roles, Namespace: c.Namespace})
	return v.show(err, func() {
		v.err.line("Created key %s (%s). Keep it now: it is not shown again.", key.Name, joined(key.Roles))
		v.out.line("%s", key.Key)
	})
}

type keysRevoke struct {
	Name string `arg:"" help:"Its name or id."`
}

func (c *keysRevoke) Run(v *server) error {
	return v.confirm(v.api.RevokeKey(v.ctx, c.Name), "Revoked key %s.", c.Name)
}

type namespacesCmd struct {
	List   namespacesList   `cmd:"" default:"1" help:"List namespaces."`
	Create namespacesCreate `cmd:"" help:"Make a namespace, and print its admin key once."`
}

type namespacesList struct{}

func (namespacesList) Run(v *server) error {
	return printList(v, listing[client.Namespace]{
		columns: "NAME,CREATED", empty: "No namespaces.",
		row: func(n client.Namespace) []string { return []string{n.Name, relativeTime(n.CreatedAt)} },
	}, func(cursor string, size int) (*client.NamespaceList, error) {
		return v.api.ListNamespaces(v.ctx, &client.ListNamespacesParams{Cursor: cursor, Limit: size})
	})
}

type namespacesCreate struct{ named }

func (c *namespacesCreate) Run(v *server) error {
	namespace, err := v.api.CreateNamespace(v.ctx, client.NewNamespace{Name: c.Name})
	return v.show(err, func() {
		v.err.line("Created namespace %s. Keep its admin key now: it is not shown again.", namespace.Name)
		v.out.line("%s", namespace.Key)
	})
}

type whoamiCmd struct{}

func (whoamiCmd) Run(v *server) error {
	me, err := v.api.WhoAmI(v.ctx)
	return v.show(err, func() {
		v.out.facts([][]string{{"Server", v.url}, {"Folder", v.folder}, {"Namespace", me.Namespace}, {"Key", me.KeyName}, {"Roles", joined(me.Roles)}})
	})
}
