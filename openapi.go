// Package sluice holds the description of the HTTP API. To call that API, import
// package client; to run activities, package worker.
package sluice

import _ "embed"

// OpenAPI is the text of openapi.yaml.
//
//go:embed openapi.yaml
var OpenAPI []byte
