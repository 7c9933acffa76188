package activity_test

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestDownloadedBytesAreUploadedAsTheyWere(t *testing.T) {
	const file = "%PDF-1.7\r\n\x00\xff\xfe"
	uploads := make(chan string, 1)
	rig := newRig(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			body, _ := io.ReadAll(r.Body)
			uploads <- r.Method + " " + r.Header.Get("Content-Type") + " " + string(body)
		}
		w.Header().Set("Content-Type", "application/pdf")
		_, _ = io.WriteString(w, file)
	})
	_, downloaded, _ := strings.Cut(string(rig.step(`{"url":"URL"}`).Output), `"body_base64":`)
	for fields, want := range map[string]string{
		`"method":"PUT","headers":{"Content-Type":"application/pdf"}`: "PUT application/pdf " + file,
		`"form":null`: "POST application/octet-stream " + file,
	} {
		replyOf(t, rig.step(`{"url":"URL",`+fields+`,"body_base64":`+downloaded))
		if got := <-uploads; got != want {
			t.Errorf("sent %q, want %q", got, want)
		}
	}
}

func TestMultipartSendsFieldsAndFilesInOrder(t *testing.T) {
	type upload struct {
		contentType string
		parts       []string
	}
	uploads := make(chan upload, 1)
	rig := newRig(t, func(_ http.ResponseWriter, r *http.Request) {
		got := upload{contentType: r.Header.Get("Content-Type")}
		defer func() { uploads <- got }()
		reader, err := r.MultipartReader()
		if err != nil {
			t.Error(err)
			return
		}
		for part, err := reader.NextPart(); err == nil; part, err = reader.NextPart() {
			content, _ := io.ReadAll(part)
			got.parts = append(got.parts, fmt.Sprintf("%s|%s|%s|%s", part.FormName(), part.FileName(), part.Header.Get("Content-Type"), content))
		}
	})
	const parts = `"multipart":{"purpose":"a b","n":[1.50,true],"gone":null,"meta":{"body":{"a":1}},` +
		`"notes":{"filename":"é\"; x=\"\\.csv","content_type":"text/csv","body":"a,b\r\n--"},"file":{"body_base64":"AP8="}}}`
	want := []string{
		"purpose|||a b", "n|||1.50", "n|||true", `meta||application/json|{"a":1}`,
		`notes|é%22; x=%22\.csv|text/csv|a,b` + "\r\n--", "file|file|application/octet-stream|\x00\xff",
	}
	var contentTypes []string
	for _, headers := range []string{`null`, `{"Content-Type":"multipart/form-data"}`} {
		replyOf(t, rig.step(`{"url":"URL","headers":`+headers+`,`+parts))
		got := <-uploads
		if contentTypes = append(contentTypes, got.contentType); !slices.Equal(got.parts, want) {
			t.Errorf("sent %q\nwant %q", got.parts, want)
		}
	}
	if contentTypes[0] != contentTypes[1] {
		t.Errorf("the same parts were sent as %q", contentTypes)
	}
}

func TestAWrongBodyFailsWithoutBeingSent(t *testing.T) {
	rig := newRig(t, func(http.ResponseWriter, *http.Request) { t.Error("a request was sent") })
	for fields, want := range map[string]string{
		`"body_base64":"not base64"`:                                 "standard base64",
		`"body_base64":"${null}"`:                                    "body_base64 is null",
		`"body_base64":7`:                                            "must be a string",
		`"body_base64":"","multipart":{}`:                            "not both",
		`"multipart":[]`:                                             "must be an object",
		`"multipart":{"f":{"filename":"a"}}`:                         "multipart.f must have either",
		`"multipart":{"f":{"id":1}}`:                                 "put a JSON value in its body",
		`"multipart":{"f":{"body":"","filename":"a\r\nX: b"}}`:       "line break",
		`"multipart":{"a":1},"headers":{"Content-Type":"image/png"}`: "must be a multipart type",
		`"parse":"xml"`:                                              "json or bytes",
	} {
		failureOf(t, rig.step(`{"url":"URL",`+fields+`}`), "expression", false, want)
	}
}
