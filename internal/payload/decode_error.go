package payload

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	jsonv2 "github.com/go-json-experiment/json"

	"github.com/sluiceflow/sluice/internal/fault"
)

// describeMismatch explains why valid JSON does not fit the Go value.
func describeMismatch(data []byte, e *jsonv2.SemanticError) error {
	pointer := CleanText(string(e.JSONPointer), maxShownPointerBytes)
	if f := fault.As(e.Err); f != nil {
		return f.At(pointer)
	}
	if errors.Is(e.Err, jsonv2.ErrUnknownName) {
		known, hint := fieldNames(e.GoType), "no fields are taken here"
		if len(known) > 0 {
			hint = "the fields are " + strings.Join(known, ", ")
		}
		return fault.New(fault.Invalid, "unknown_field", "%s", unknownField(e.JSONPointer.LastToken(), known, hint)).At(pointer)
	}
	subject := "the value"
	if pointer != "" {
		subject = pointer[1:]
	}
	if e.GoType != timeType && e.Err != nil && decodesItself(reflect.New(e.GoType).Interface()) {
		return fault.Field(pointer, "%s is not valid: %s", subject, CleanText(e.Err.Error(), maxShownCauseBytes))
	}
	found, _ := nextValue(data, int(e.ByteOffset))
	return fault.Field(pointer, "%s must be %s%s", subject, expected(e.GoType, found), insteadOf(e.GoType, found))
}

func fieldNames(t reflect.Type) []string {
	if t.Kind() != reflect.Struct {
		return nil
	}
	var names []string
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case !field.IsExported() || name == "-":
		case name != "":
			names = append(names, name)
		case !field.Anonymous:
			names = append(names, field.Name)
		}
	}
	slices.Sort(names)
	return names
}

var timeType = reflect.TypeFor[time.Time]()

// expected says what a field of type t takes, as in "an object".
func expected(t reflect.Type, found []byte) string {
	zero := reflect.Zero(t)
	switch kind := t.Kind(); {
	case t == timeType:
		return "an RFC 3339 time such as 2027-03-14T07:30:00Z"
	case zero.CanInt() && IsNumber(found):
		limit := uint64(1) << (t.Bits() - 1)
		return fmt.Sprintf("a whole number from -%d to %d", limit, limit-1)
	case zero.CanInt():
		return "a whole number"
	case zero.CanUint():
		return fmt.Sprintf("a whole number from 0 to %d", ^uint64(0)>>(64-t.Bits()))
	case zero.CanFloat():
		return "a number of ordinary size"
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Struct || kind == reflect.Map:
		return "an object"
	case kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return "a string in base64"
	case kind == reflect.Slice || kind == reflect.Array:
		return "an array"
	}
	return "a string"
}

// insteadOf ends a message with what was found. It never repeats a value sent
// for a string field, which may be a secret.
func insteadOf(t reflect.Type, found []byte) string {
	switch {
	case len(found) == 0 || IsString(found) && (t == timeType || t == reflect.TypeFor[[]byte]()):
		return ""
	case IsNumber(found) && t.Kind() != reflect.String:
		return ", not " + CleanText(string(found), maxShownNumberBytes)
	}
	return ", not " + TypeName(found)
}
