package tenant

import (
	"bytes"
	"errors"
	"net/url"
	"slices"
	"strings"
	"testing"
)

func keyringOf(t *testing.T, letter string) *Keyring {
	t.Helper()
	keys, err := NewKeyring(strings.Repeat(letter, MinSecretKeyLength))
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func TestShortKeyIsRefusedByName(t *testing.T) {
	for _, secret := range []string{"", strings.Repeat("k", MinSecretKeyLength-1), strings.Repeat("é", MinSecretKeyLength-1)} {
		if _, err := NewKeyring(secret); err == nil || !strings.Contains(err.Error(), "SLUICE_SECRET_KEY") {
			t.Errorf("NewKeyring(%q) = %v", secret, err)
		}
	}
}

func TestCiphertextOpensOnlyWithItsKeyAndContext(t *testing.T) {
	keys, plain := keyringOf(t, "a"), []byte("card\x00number")
	sealed := keys.Encrypt("here", plain)
	if got, err := keyringOf(t, "a").Decrypt("here", sealed); err != nil || !bytes.Equal(got, plain) {
		t.Fatalf("Decrypt = %q, %v", got, err)
	}
	if bytes.Contains(sealed, plain) || bytes.Equal(sealed, keys.Encrypt("here", plain)) {
		t.Error("the ciphertext gives the value away")
	}
	wantBroken := func(what string, keys *Keyring, context string, sealed []byte) {
		if _, err := keys.Decrypt(context, sealed); !errors.Is(err, ErrUndecryptable) {
			t.Errorf("%s: %v", what, err)
		}
	}
	wantBroken("another context", keys, "there", sealed)
	wantBroken("another key", keyringOf(t, "b"), "here", sealed)
	for i := range sealed {
		altered := slices.Clone(sealed)
		altered[i] ^= 1
		wantBroken("altered", keys, "here", altered)
		wantBroken("cut short", keys, "here", sealed[:i])
	}
}

func TestTokenVerifiesOnlyAsItWasSigned(t *testing.T) {
	keys := keyringOf(t, "a")
	for _, data := range []string{"", "a", "\xff\xfe/?#", strings.Repeat("long", 50)} {
		token := keys.Sign("signal", []byte(data))
		if got, ok := keyringOf(t, "a").Verify("signal", token); !ok || string(got) != data || url.QueryEscape(token) != token {
			t.Fatalf("token %s gave %q, %v", token, got, ok)
		}
		forged := []string{token + "A", token + "=", token + "\n", keys.Sign("stream", []byte(data)), keyringOf(t, "b").Sign("signal", []byte(data))}
		for i := range token {
			forged = append(forged, token[:i], token[:i]+string(token[i]^1)+token[i+1:])
		}
		for _, token := range forged {
			if _, ok := keys.Verify("signal", token); ok {
				t.Errorf("accepted %q", token)
			}
		}
	}
}

func TestDerivedSecretsAreApart(t *testing.T) {
	keys := keyringOf(t, "a")
	derived := keys.Derive("ab", []byte("c"))
	if bytes.Equal(derived, keys.Derive("a", []byte("bc"))) {
		t.Error("the purpose runs into the seed")
	}
	if bytes.Equal(derived, keys.signing.sum("ab", []byte("c"))) {
		t.Error("a token gives a derived secret away")
	}
}
