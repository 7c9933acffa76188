package tenant

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash"
	"slices"
	"sync"
	"unicode/utf8"
)

// MinSecretKeyLength is the fewest characters in SLUICE_SECRET_KEY.
const MinSecretKeyLength = 32

const (
	derivedKeyBytes = 32
	signatureBytes  = 16 // 128 bits cannot be guessed, and keep URLs short
)

// ErrUndecryptable means that sealed bytes were altered, or belong to another key or context.
var ErrUndecryptable = errors.New("cannot decrypt: the stored value was altered, or its key is gone")

var tokenEncoding = base64.RawURLEncoding.Strict()

// Keyring holds the keys derived from SLUICE_SECRET_KEY, and from any previous key,
// with which it only decrypts and verifies. It is safe for concurrent use.
type Keyring struct {
	cipher      cipher.AEAD
	signing     *mac
	deriving    *mac
	fingerprint []byte
	previous    *Keyring // nil for none
}

// NewKeyring derives the keys from the value of SLUICE_SECRET_KEY.
func NewKeyring(secret string) (*Keyring, error) { return newKeyring("SLUICE_SECRET_KEY", secret) }

// WithPrevious returns a keyring that also has the value of SLUICE_PREVIOUS_SECRET_KEY, which may be empty.
func (k *Keyring) WithPrevious(secret string) (*Keyring, error) {
	if secret == "" {
		return k, nil
	}
	previous, err := newKeyring("SLUICE_PREVIOUS_SECRET_KEY", secret)
	if err != nil || k.find(previous.fingerprint) != nil {
		return k, err
	}
	both := *k
	both.previous = previous
	return &both, nil
}

func newKeyring(setting, secret string) (*Keyring, error) {
	if n := utf8.RuneCountInString(secret); n < MinSecretKeyLength {
		return nil, fmt.Errorf("%s has %d characters and needs at least %d; `openssl rand -hex 32` makes one",
			setting, n, MinSecretKeyLength)
	}
	keys, err := hkdf.Key(sha256.New, []byte(secret), nil, "sluice keys 1", 3*derivedKeyBytes)
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(keys[:derivedKeyBytes])
	if err != nil {
		return nil, err
	}
	aead, err := cipher.NewGCMWithRandomNonce(block)
	if err != nil {
		return nil, err
	}
	k := &Keyring{cipher: aead, signing: newMAC(keys[derivedKeyBytes : 2*derivedKeyBytes]), deriving: newMAC(keys[2*derivedKeyBytes:])}
	k.fingerprint = k.Derive("fingerprint", nil)
	return k, nil
}

// find returns the keyring that encrypts with the key that has a fingerprint, or nil.
func (k *Keyring) find(fingerprint []byte) *Keyring {
	for k != nil && !bytes.Equal(k.fingerprint, fingerprint) {
		k = k.previous
	}
	return k
}

// Encrypt seals plain so that it opens only under the same context, which
// keeps a stored value from being moved to another row.
func (k *Keyring) Encrypt(context string, plain []byte) []byte {
	return k.cipher.Seal(nil, nil, plain, []byte(context))
}

// Decrypt opens what Encrypt sealed, or returns ErrUndecryptable.
func (k *Keyring) Decrypt(context string, sealed []byte) ([]byte, error) {
	for key := k; key != nil; key = key.previous {
		if plain, err := key.cipher.Open(nil, nil, sealed, []byte(context)); err == nil {
			return plain, nil
		}
	}
	return nil, ErrUndecryptable
}

// Sign returns a URL-safe token that carries data, readable but not alterable.
// The same purpose and data always give the same token.
func (k *Keyring) Sign(purpose string, data []byte) string {
	return tokenEncoding.EncodeToString(slices.Concat(data, k.signing.sum(purpose, data)[:signatureBytes]))
}

// Verify returns the data in a token that Sign made for the same purpose.
func (k *Keyring) Verify(purpose, token string) (data []byte, ok bool) {
	raw, err := tokenEncoding.DecodeString(token)
	// The decoder skips line breaks; the lengths agree only if there were none.
	if err != nil || len(raw) < signatureBytes || tokenEncoding.EncodedLen(len(raw)) != len(token) {
		return nil, false
	}
	data, signature := raw[:len(raw)-signatureBytes], raw[len(raw)-signatureBytes:]
	for key := k; key != nil; key = key.previous {
		if hmac.Equal(signature, key.signing.sum(purpose, data)[:signatureBytes]) {
			return data, true
		}
	}
	return nil, false
}

// Derive returns 32 secret bytes that are fixed by the key, the purpose and
// the seed, and tell nothing about the key.
func (k *Keyring) Derive(purpose string, seed []byte) []byte {
	return k.deriving.sum(purpose, seed)
}

// mac reuses keyed hashes, because keying one costs more than a short message.
type mac struct{ hashes sync.Pool }

func newMAC(key []byte) *mac {
	return &mac{hashes: sync.Pool{New: func() any { return hmac.New(sha256.New, key) }}}
}

func (m *mac) sum(purpose string, data []byte) []byte {
	h, _ := m.hashes.Get().(hash.Hash)
	defer m.hashes.Put(h)
	h.Reset()
	// The length keeps ("ab", "c") apart from ("a", "bc").
	head := binary.AppendUvarint(make([]byte, 0, sha256.Size), uint64(len(purpose)))
	head = append(head, purpose...)
	h.Write(head)
	h.Write(data)
	return h.Sum(head[:0])
}
