package payload

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/sluiceflow/sluice/internal/fault"
)

var decodeOptions = jsonv2.JoinOptions(
	jsonv2.RejectUnknownMembers(true),
	jsonv1.FormatDurationAsNano(true),
	jsonv2.WithUnmarshalers(jsonv2.UnmarshalFromFunc(decodeSpecial)),
)

// Decode reads a JSON text, checked as by Normalize, into the value that v
// points to. Names match exactly and an unknown one is refused. A null member is
// absent, so its field keeps what it held, except that a json.RawMessage takes
// the text "null". A json.RawMessage loses only its white space. An integer
// field takes any spelling of a whole number, and an int64 named …_ms saturates.
// Errors are *fault.Error.
func Decode(data []byte, v any) error {
	data, err := ToUTF8(data)
	if err != nil {
		return err
	}
	if deeperThan(data, MaxDepth+envelopeDepth) {
		return tooDeep("the JSON")
	}
	if err = jsonv2.Unmarshal(data, v, decodeOptions); err == nil {
		return nil
	}
	// Broken JSON outranks a wrong field that comes before the break.
	if err := checkDocument(data); err != nil {
		return err
	}
	if semantic, ok := errors.AsType[*jsonv2.SemanticError](err); ok && semantic.GoType != nil {
		return describeSemantic(data, semantic)
	}
	return fault.Field("", "%v", err)
}

func wrongType(target any) error {
	return &jsonv2.SemanticError{GoType: reflect.TypeOf(target).Elem()}
}

// decodeSpecial sees every value first, and leaves most to the library by
// returning errors.ErrUnsupported.
func decodeSpecial(dec *jsontext.Decoder, target any) error {
	if raw, ok := target.(*json.RawMessage); ok {
		value, err := dec.ReadValue()
		*raw = compact(value)
		return err
	}
	switch dec.PeekKind() {
	case 'n':
		return decodeNull(dec, target)
	case '0':
		return decodeNumber(dec, target)
	case '{':
		// By conversion, so that a named type such as the API's Labels counts too.
		if v, texts := reflect.ValueOf(target), reflect.TypeFor[*map[string]string](); v.CanConvert(texts) && !decodesItself(target) {
			return decodeTexts(dec, v.Convert(texts).Interface().(*map[string]string))
		}
	}
	return errors.ErrUnsupported
}

func decodeNull(dec *jsontext.Decoder, target any) error {
	if parent, _ := dec.StackIndex(dec.StackDepth()); parent != '[' {
		return dec.SkipValue()
	}
	// An item cannot be absent, and must not turn into "" or 0 unnoticed.
	if kind := reflect.TypeOf(target).Elem().Kind(); kind == reflect.Pointer || kind == reflect.Interface || decodesItself(target) {
		return errors.ErrUnsupported
	}
	return wrongType(target)
}

// decodeTexts leaves out null members, which would otherwise become "".
func decodeTexts(dec *jsontext.Decoder, texts *map[string]string) error {
	var members map[string]*string
	if err := jsonv2.UnmarshalDecode(dec, &members); err != nil {
		return err
	}
	if *texts == nil {
		*texts = make(map[string]string, len(members))
	}
	for name, text := range members {
		if text != nil {
			(*texts)[name] = *text
		}
	}
	return nil
}

// maxWholeDigits has room for the largest float64, which some languages use for "never".
const maxWholeDigits = 309

func decodeNumber(dec *jsontext.Decoder, target any) error {
	field := reflect.ValueOf(target).Elem()
	exact, isExact := target.(*json.Number)
	if !isExact && !field.CanInt() && !field.CanUint() || decodesItself(target) {
		return errors.ErrUnsupported
	}
	value, err := dec.ReadValue()
	if err != nil {
		return err
	}
	if isExact {
		*exact = json.Number(value)
		return nil
	}
	if setInteger(field, string(value)) {
		return nil
	}
	if whole, ok := WholeNumber(string(value), maxWholeDigits); ok {
		// ParseInt leaves the nearest value that fits, which is as good a time as one that does not.
		if setInteger(field, whole) || field.Kind() == reflect.Int64 && strings.HasSuffix(dec.StackPointer().LastToken(), "_ms") {
			return nil
		}
	}
	return wrongType(target)
}

func setInteger(field reflect.Value, digits string) bool {
	if field.CanInt() {
		n, err := strconv.ParseInt(digits, 10, field.Type().Bits())
		field.SetInt(n)
		return err == nil
	}
	n, err := strconv.ParseUint(digits, 10, field.Type().Bits())
	field.SetUint(n)
	return err == nil
}

func decodesItself(target any) bool {
	switch target.(type) {
	case json.Unmarshaler, jsonv2.UnmarshalerFrom, encoding.TextUnmarshaler:
		return true
	}
	return false
}

func describeSemantic(data []byte, e *jsonv2.SemanticError) error {
	pointer := CleanText(string(e.JSONPointer), maxPointerBytes)
	if f := fault.As(e.Err); f != nil {
		return f.At(pointer)
	}
	if errors.Is(e.Err, jsonv2.ErrUnknownName) {
		return unknownField(pointer, e.JSONPointer.LastToken(), fieldNames(e.GoType))
	}
	subject := "the value"
	if pointer != "" {
		subject = pointer[1:]
	}
	if e.GoType != timeType && e.Err != nil && decodesItself(reflect.New(e.GoType).Interface()) {
		return fault.Field(pointer, "%s is not valid: %s", subject, CleanText(e.Err.Error(), 300))
	}
	found, _ := nextValue(data, int(e.ByteOffset))
	return fault.Field(pointer, "%s must be %s%s", subject, expected(e.GoType, found), insteadOf(e.GoType, found))
}

func unknownField(pointer, name string, known []string) error {
	hint := "no fields are taken here"
	if nearest := Nearest(name, known); nearest != "" {
		hint = fmt.Sprintf("did you mean %q?", nearest)
	} else if len(known) > 0 {
		hint = "the fields are " + strings.Join(known, ", ")
	}
	return fault.New(fault.Invalid, "unknown_field", "unknown field %s; %s", Quote(name), hint).At(pointer)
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

// insteadOf never repeats what was sent for a string, which may be a secret.
func insteadOf(t reflect.Type, found []byte) string {
	switch {
	case len(found) == 0 || found[0] == '"' && (t == timeType || t == reflect.TypeFor[[]byte]()):
		return ""
	case IsNumber(found) && t.Kind() != reflect.String:
		return ", not " + CleanText(string(found), 40)
	}
	return ", not " + Kind(found)
}

// Kind names the type of a checked JSON value for a message: "an object", "null".
func Kind(raw []byte) string {
	value, _ := nextValue(raw, 0)
	if len(value) == 0 {
		return "null"
	}
	switch value[0] {
	case '{':
		return "an object"
	case '[':
		return "an array"
	case '"':
		return "a string"
	case 't', 'f':
		return "a boolean"
	case 'n':
		return "null"
	}
	return "a number"
}
