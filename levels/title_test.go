package levels_test

import (
	"testing"

	"ssh-arcade/levels"
)

func TestATitleThatRepeatsTheNameIsNone(t *testing.T) {
	for title, own := range map[string]bool{
		"12": false, "012": false, "#12": false, "12.": false, "Level 12": false, "No. 12": false, "(12)": false,
		"Micro-Ban 12": false, "microban_0012": false,
		"13": true, "112": true, "Level 2": true, "Cheburek #12": true, "12 Monkeys": true, "1-12": true, "推箱子12": true,
	} {
		level := levels.Info{ID: levels.ID{Pack: "microban", Number: 12}, Title: title}
		if got := level.OwnTitle(); own && got != title || !own && got != "" {
			t.Errorf("%q gives %q", title, got)
		}
	}
}
