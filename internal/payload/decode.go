package payload

import (
	"encoding"
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"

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

// maxDecodedValues bounds one list or object that is decoded, as opposed to kept as a payload.
// Tiny values take many times their size once decoded, and no field allows nearly so many.
const maxDecodedValues = 100_000

var errTooManyValues = fault.Field("", "a list or object outside any payload has over %d values, which is more than any field takes", maxDecodedValues)

// Decode reads a JSON text, checked as by Normalize, into the value that v
// points to. Names match exactly and an unknown one is refused. A null member is
// absent, so its field keeps what it held, except that a json.RawMessage takes
// the text "null". A json.RawMessage loses only its white space. An integer
// field takes any spelling of a whole number, and an int64 named …_ms is clamped
// to its range. Errors are *fault.Error.
func Decode(data []byte, v any) error {
	data, err := ToUTF8(data)
	if err != nil {
		return err
	}
	if deeperThan(data, maxDocumentDepth) {
		return tooDeep("the JSON")
	}
	if err = jsonv2.Unmarshal(data, v, decodeOptions); err == nil {
		return nil
	}
	if errors.Is(err, errTooManyValues) {
		return errTooManyValues
	}
	// A syntax error is reported first, even if a wrong field comes before it.
	if err := checkDocument(data); err != nil {
		return err
	}
	if semantic, ok := errors.AsType[*jsonv2.SemanticError](err); ok && semantic.GoType != nil {
		return describeMismatch(data, semantic)
	}
	return fault.Field("", "%v", err)
}

func wrongType(target any) error {
	return &jsonv2.SemanticError{GoType: reflect.TypeOf(target).Elem()}
}

// decodeSpecial sees every value first, and leaves most to the library by
// returning errors.ErrUnsupported.
func decodeSpecial(dec *jsontext.Decoder, target any) error {
	if parent, tokens := dec.StackIndex(dec.StackDepth()); tokens > 2*maxDecodedValues || parent == '[' && tokens >= maxDecodedValues {
		return errTooManyValues
	}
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
		// Converting also catches named map types, such as the API's Labels.
		if v, texts := reflect.ValueOf(target), reflect.TypeFor[*map[string]string](); v.CanConvert(texts) && !decodesItself(target) {
			return decodeStringMap(dec, v.Convert(texts).Interface().(*map[string]string))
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

// decodeStringMap leaves out null members, which would otherwise become "".
func decodeStringMap(dec *jsontext.Decoder, texts *map[string]string) error {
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
		// On overflow setInteger stores the nearest value that fits, which is kept for milliseconds.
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
