package command

import "testing"

func TestNoTextInCSVBeginsAFormula(t *testing.T) {
	for field, want := range map[string]string{
		"ada": "ada", "a-b = c": "a-b = c", "one, two": "one, two",
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", " =1": "' =1", "＝1": "'＝1", "\r=1": "'\r=1",
		"a;=1": "a;'=1", `a,"=1`: `a,'"=1`, "a\t-1;+2": "a\t'-1;'+2",
	} {
		if got := asText(field); got != want {
			t.Errorf("%q became %q, want %q", field, got, want)
		}
	}
}
