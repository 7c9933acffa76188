package tenant

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/sluiceflow/sluice/internal/db"
	"github.com/sluiceflow/sluice/internal/fault"
	"github.com/sluiceflow/sluice/internal/testkit/pgtest"
	"github.com/sluiceflow/sluice/internal/wire"
)

const operatorKey = "the operator's key"

func TestMain(m *testing.M) { pgtest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func keysOf(n int) *Keyring { return must(NewKeyring(fmt.Sprintf("%032d", n))) }

func open(t *testing.T, d *db.DB) *Store {
	t.Parallel()
	return must(Open(t.Context(), d, keysOf(0), operatorKey))
}

func newNamespace(t *testing.T, s *Store, name string) Principal {
	t.Helper()
	key, err := s.CreateNamespace(t.Context(), operator, name)
	if err != nil {
		t.Fatal(err)
	}
	return must(s.Authenticate(t.Context(), key.Key))
}

func wantFault(t *testing.T, err error, kind fault.Kind, pointer string) {
	t.Helper()
	if f := fault.As(err); f == nil || f.Kind != kind || f.Pointer != pointer {
		t.Errorf("got %#v, want kind %d at %q", err, kind, pointer)
	}
}

func wantNotStored(t *testing.T, s *Store, table, text string) {
	t.Helper()
	var rows string
	if err := s.db.Pool.QueryRow(t.Context(), "SELECT string_agg(x::text, '') FROM "+table+" x").Scan(&rows); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(rows, text) || strings.Contains(rows, fmt.Sprintf("%x", text)) {
		t.Errorf("%s holds %q", table, text)
	}
}

func TestOneSecretKeyWinsASimultaneousStart(t *testing.T) {
	t.Parallel()
	d, errs := pgtest.Open(t), make([]error, 8)
	var starts sync.WaitGroup
	for i := range errs {
		starts.Go(func() { _, errs[i] = Open(t.Context(), d, keysOf(i%2), "") })
	}
	starts.Wait()
	winner := slices.Index(errs, nil) % 2
	for i, err := range errs {
		if (i%2 == winner && err != nil) || (i%2 != winner && !errors.Is(err, ErrWrongSecretKey)) || winner < 0 {
			t.Errorf("process %d: %v", i, err)
		}
	}
}

func TestOnlyTheOperatorManagesNamespaces(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	if p := must(s.Authenticate(ctx, operatorKey)); !p.Operator || p.Namespace != DefaultNamespace || !p.Can(wire.RoleWork) {
		t.Fatalf("the operator is %+v", p)
	}
	acme := newNamespace(t, s, "acme")
	if acme.Operator || acme.Namespace == DefaultNamespace || acme.NamespaceName != "acme" || !acme.Can(wire.RoleAdmin) {
		t.Fatalf("a namespace's first key is %+v", acme)
	}
	admin := must(s.Authenticate(ctx, must(s.CreateKey(ctx, operator, wire.NewKey{Name: "operator", Roles: []wire.Role{wire.RoleAdmin}})).Key))
	for _, by := range []Principal{acme, admin} {
		_, err := s.CreateNamespace(ctx, by, "other")
		wantFault(t, err, fault.Forbidden, "")
		_, err = s.Namespaces(ctx, by, "", 10)
		wantFault(t, err, fault.Forbidden, "")
	}
	_, err := s.CreateNamespace(ctx, operator, "acme")
	wantFault(t, err, fault.Conflict, "/name")
	_, err = s.CreateNamespace(ctx, operator, "a\x00")
	wantFault(t, err, fault.Invalid, "/name")

	request := wire.NewKey{Name: "spare", Roles: []wire.Role{wire.RoleAdmin}, Namespace: "acme"}
	_, err = s.CreateKey(ctx, admin, request)
	wantFault(t, err, fault.Forbidden, "")
	if p := must(s.Authenticate(ctx, must(s.CreateKey(ctx, operator, request)).Key)); p.Namespace != acme.Namespace {
		t.Errorf("the spare key is %+v", p)
	}
}

func TestKeyHasItsRolesAndIsStoredHashed(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	key := must(s.CreateKey(ctx, operator, wire.NewKey{Name: "shop", Roles: []wire.Role{wire.RoleStart, wire.RoleRead, wire.RoleStart}}))
	p := must(s.Authenticate(ctx, key.Key))
	if !slices.Equal(p.Roles, []wire.Role{wire.RoleRead, wire.RoleStart}) || p.Need(wire.RoleStart) != nil {
		t.Errorf("roles %v", p.Roles)
	}
	wantFault(t, p.Need(wire.RoleWork), fault.Forbidden, "")
	wantNotStored(t, s, "api_key", strings.TrimPrefix(key.Key, keyPrefix))
	_, err := s.CreateKey(ctx, p, wire.NewKey{Name: "more", Roles: []wire.Role{wire.RoleAdmin}})
	wantFault(t, err, fault.Forbidden, "")

	for pointer, request := range map[string]wire.NewKey{
		"/name":      {Roles: []wire.Role{wire.RoleRead}},
		"/roles":     {Name: "k"},
		"/roles/1":   {Name: "k", Roles: []wire.Role{wire.RoleRead, "root"}},
		"/namespace": {Name: "k", Roles: []wire.Role{wire.RoleRead}, Namespace: "absent"},
	} {
		_, err := s.CreateKey(ctx, operator, request)
		wantFault(t, err, fault.Invalid, pointer)
	}
	keyless := must(Open(ctx, s.db, keysOf(0), ""))
	for _, wrong := range []string{"", operatorKey, key.Key + "0", keyPrefix + "\x00"} {
		_, err := keyless.Authenticate(ctx, wrong)
		wantFault(t, err, fault.Unauthenticated, "")
	}
}

func TestRevocationBitesHereAtOnceAndThenElsewhere(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	elsewhere := must(Open(ctx, s.db, keysOf(0), ""))
	key := must(s.CreateKey(ctx, operator, wire.NewKey{Name: "shop", Roles: []wire.Role{wire.RoleRead}}))
	wantFault(t, s.RevokeKey(ctx, newNamespace(t, s, "acme").Namespace, key.ID), fault.NotFound, "")
	wantFault(t, s.RevokeKey(ctx, DefaultNamespace, "no id"), fault.NotFound, "")
	must(s.Authenticate(ctx, key.Key))
	must(elsewhere.Authenticate(ctx, key.Key))

	if err := s.RevokeKey(ctx, DefaultNamespace, key.ID); err != nil {
		t.Fatal(err)
	}
	_, err := s.Authenticate(ctx, key.Key)
	wantFault(t, err, fault.Unauthenticated, "")
	pgtest.Eventually(t, "the other process to refuse the key", func() bool {
		_, err := elsewhere.Authenticate(ctx, key.Key)
		return fault.Is(err, fault.Unauthenticated)
	})
}

func TestKeyIsRevokedByNameOnlyIfNoOtherHasIt(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	create := func(name string) wire.CreatedKey {
		return must(s.CreateKey(ctx, operator, wire.NewKey{Name: name, Roles: []wire.Role{wire.RoleRead}}))
	}
	old, replacement := create("shop"), create("shop")
	namesake := create(old.ID)
	wantFault(t, s.RevokeKey(ctx, DefaultNamespace, "shop"), fault.Conflict, "")
	if err := errors.Join(s.RevokeKey(ctx, DefaultNamespace, old.ID), s.RevokeKey(ctx, DefaultNamespace, "shop")); err != nil {
		t.Fatal(err)
	}
	for _, key := range []wire.CreatedKey{old, replacement} {
		_, err := s.Authenticate(ctx, key.Key)
		wantFault(t, err, fault.Unauthenticated, "")
	}
	must(s.Authenticate(ctx, namesake.Key))
}

func TestOutageIsNotABadKey(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	key := must(s.CreateKey(ctx, operator, wire.NewKey{Name: "shop", Roles: []wire.Role{wire.RoleRead}}))
	s.db.Close()
	if _, err := s.Authenticate(ctx, key.Key); !db.Retryable(err) || fault.As(err) != nil {
		t.Errorf("got %v", err)
	}
}

func TestSecretIsEncryptedAndBoundToItsRow(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	acme := newNamespace(t, s, "acme").Namespace
	for i, value := range []string{strings.Repeat("x", MaxSecretBytes), "tok\x00en-é"} {
		if _, created, err := s.PutSecret(ctx, acme, "pay", value); err != nil || created != (i == 0) {
			t.Fatalf("put %d: created %v, %v", i, created, err)
		}
		if got := must(s.Reveal(ctx, acme, "pay")); got != value {
			t.Errorf("put %d revealed %.20q", i, got)
		}
		wantNotStored(t, s, "secret", value)
	}
	if secret := must(s.Secret(ctx, acme, "pay")); secret.Version != 2 {
		t.Errorf("got %+v", secret)
	}
	_, err := s.Reveal(ctx, DefaultNamespace, "pay")
	wantFault(t, err, fault.NotFound, "")

	must(s.db.Pool.Exec(ctx, "INSERT INTO secret (namespace_id, name, sealed) SELECT 1, name, sealed FROM secret"))
	if _, err := s.Reveal(ctx, DefaultNamespace, "pay"); !errors.Is(err, ErrUndecryptable) {
		t.Errorf("a copy in another namespace gave %v", err)
	}
	if err := s.DeleteSecret(ctx, acme, "pay"); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"pay", "a\x00"} {
		_, err = s.Secret(ctx, acme, name)
		wantFault(t, err, fault.NotFound, "")
		wantFault(t, s.DeleteSecret(ctx, acme, name), fault.NotFound, "")
	}
	_, _, err = s.PutSecret(ctx, acme, "pay", strings.Repeat("x", MaxSecretBytes+1))
	wantFault(t, err, fault.TooLarge, "/value")
	_, _, err = s.PutSecret(ctx, acme, "pay", "")
	wantFault(t, err, fault.Invalid, "/value")
}

func TestListsPageThroughOneNamespace(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	for _, name := range []string{"a", "b", "c", "d"} {
		other := newNamespace(t, s, name)
		must(s.CreateKey(ctx, operator, wire.NewKey{Name: name, Roles: []wire.Role{wire.RoleRead}}))
		for _, namespace := range []int32{DefaultNamespace, other.Namespace} {
			if _, _, err := s.PutSecret(ctx, namespace, name, "v"); err != nil {
				t.Fatal(err)
			}
		}
	}
	wantPages(t, "ab|cd|default", func(n wire.Namespace) (string, string) { return n.Name, n.Name },
		func(after string) ([]wire.Namespace, error) { return s.Namespaces(ctx, operator, after, 2) })
	wantPages(t, "ab|cd", func(k wire.Key) (string, string) { return k.Name, k.ID },
		func(after string) ([]wire.Key, error) { return s.Keys(ctx, DefaultNamespace, after, 2) })
	wantPages(t, "ab|cd", func(s wire.Secret) (string, string) { return s.Name, s.Name },
		func(after string) ([]wire.Secret, error) { return s.Secrets(ctx, DefaultNamespace, after, 2) })
}

func wantPages[T any](t *testing.T, want string, describe func(T) (name, cursor string), list func(after string) ([]T, error)) {
	t.Helper()
	var pages []string
	for items := must(list("")); len(items) > 0; {
		var page, name, after string
		for _, item := range items {
			name, after = describe(item)
			page += name
		}
		pages, items = append(pages, page), must(list(after))
	}
	if got := strings.Join(pages, "|"); got != want {
		t.Errorf("pages %s, want %s", got, want)
	}
	_, err := list("\x00")
	wantFault(t, err, fault.Invalid, "")
}

func TestEachNamespaceHasItsOwnWebhookSecret(t *testing.T) {
	s, ctx := open(t, pgtest.Open(t)), t.Context()
	acme := newNamespace(t, s, "acme").Namespace
	ours, theirs := must(s.WebhookSecret(ctx, DefaultNamespace)), must(s.WebhookSecret(ctx, acme))
	rotated := must(s.RotateWebhookSecret(ctx, DefaultNamespace))
	if !strings.HasPrefix(ours, "whsec_") || ours == theirs || rotated == ours ||
		must(s.WebhookSecret(ctx, DefaultNamespace)) != rotated || must(s.WebhookSecret(ctx, acme)) != theirs {
		t.Errorf("ours %s, rotated to %s; theirs %s", ours, rotated, theirs)
	}
}
