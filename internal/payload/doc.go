// Package payload handles the JSON and the text that users send. It never
// changes a value: numbers keep their digits, and objects their order.
//
// JSON is checked once, on its way in, by Normalize or Decode. "Checked JSON"
// is text that has passed one of them, or a value within such text. The
// functions that take checked JSON do not validate it again.
//
//   - Reading and writing: ToUTF8, Normalize, Decode, Marshal.
//   - What other programs send: Media, ReplaceLoneSurrogates.
//   - Limits: MaxBytes, MaxDepth, CheckSize.
//   - Walking: Items, Members and Member for one level; Node and Walk where a
//     value's JSON pointer is needed. No other package scans JSON itself.
//   - Single values: IsNull and the other type tests, Unquote, Equal, and exact
//     numbers.
//   - Text, names and URLs: CheckText, CheckName, IsHTTPURL.
//   - Showing users' input in a message: CleanText, Quote, Describe, Nearest.
package payload
