package pgtest

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// QuickPassword is the SQL that gives a role a password which takes one round of hashing
// to check. The usual 4096 rounds add up over the thousands of connections that tests make.
func QuickPassword(role, password string) string {
	const salt = "a salt for tests"
	sign := func(key []byte, text string) []byte {
		mac := hmac.New(sha256.New, key)
		mac.Write([]byte(text))
		return mac.Sum(nil)
	}
	salted := sign([]byte(password), salt+"\x00\x00\x00\x01") // see RFC 5802
	stored, encode := sha256.Sum256(sign(salted, "Client Key")), base64.StdEncoding.EncodeToString
	return fmt.Sprintf("ALTER ROLE %s PASSWORD 'SCRAM-SHA-256$1:%s$%s:%s'",
		role, encode([]byte(salt)), encode(stored[:]), encode(sign(salted, "Server Key")))
}

func quickenLogin(ctx context.Context, url string) error {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, QuickPassword("CURRENT_USER", conn.Config().Password))
	return err
}
