package webhook

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

func TestOrdinaryTextIsKept(t *testing.T) {
	for _, text := range []string{
		"⚡ Ada's Club: ada_l set a record on maze/5: 12.345 s",
		"🏆 Schachklub Köln: the final standings of 推箱子 (3 players)\n🥇 bob-2: 100 points from 1 level",
	} {
		if got := plain(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestTextCannotMentionLinkOrFormat(t *testing.T) {
	live := regexp.MustCompile("[@#*~`|\\\\<>\\[\\]]|:\\S|[.。]\\pL|\\d\\.\\d+[./:]\\S|__|(^|\\s)_|_(\\s|$)")
	pieces := []string{
		"@everyone", "<!channel>", "<@U1>", "#general", "https://", "evil", ".",
		"。", "com", "/", "discord.gg/x", "10", "[a](b)",
		"*", "_", "~", "`", "|", "\\", " ", ":smile:", "> ", "&lt;", "\n",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var text string
		for range 1 + random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		if got := plain(text); live.MatchString(got) {
			t.Fatalf("%q became %q", text, got)
		}
	}
}

func TestEachServiceGetsOnlyItsOwnFields(t *testing.T) {
	const discord, slack = "allowed_mentions content flags", "mrkdwn text unfurl_links unfurl_media"
	for address, want := range map[string]string{
		"https://discord.com/api/webhooks/1/token":                    discord,
		"https://canary.discord.com/api/v10/webhooks/1/t?thread_id=2": discord,
		"https://discord.com/api/webhooks/1/token/slack":              slack,
		"https://hooks.slack.com/services/T0/B0/token":                slack,
		"https://chat.invalid/hooks/token":                            discord + " " + slack,
	} {
		hook, err := NewHook(address)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(slices.Sorted(maps.Keys(hook.form("hello"))), " "); got != want {
			t.Errorf("%s gets %s", address, got)
		}
	}
}

func TestALongTextSuitsDiscordAndSlack(t *testing.T) {
	var body struct {
		Content, Text string
		Mentions      struct{ Parse []string } `json:"allowed_mentions"`
		Mrkdwn        *bool
	}
	if err := json.Unmarshal(form(bothForms).payload("R&D "+strings.Repeat("🥇", 3000)), &body); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(body.Content, "R&D 🥇") || len(utf16.Encode([]rune(body.Content))) > 2000 ||
		body.Mentions.Parse == nil || len(body.Mentions.Parse) > 0 {
		t.Errorf("for Discord: %.20q of %d bytes, mentions %v", body.Content, len(body.Content), body.Mentions)
	}
	if !strings.HasPrefix(body.Text, "R&amp;D 🥇") || body.Mrkdwn == nil || *body.Mrkdwn {
		t.Errorf("for Slack: %.20q, mrkdwn %v", body.Text, body.Mrkdwn)
	}
}
