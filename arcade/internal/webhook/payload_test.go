package webhook

import (
	"encoding/json"
	"math/rand/v2"
	"regexp"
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

func TestOneBodySuitsDiscordAndSlack(t *testing.T) {
	var body struct {
		Content, Text string
		Mentions      struct{ Parse []string } `json:"allowed_mentions"`
		Mrkdwn        *bool
	}
	if err := json.Unmarshal(payload("R&D "+strings.Repeat("🥇", 3000)), &body); err != nil {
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
