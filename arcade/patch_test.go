package arcade

import (
	"context"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"ssh-arcade/arcade/internal/canvas"
	"ssh-arcade/arcade/internal/terminal"
	"ssh-arcade/arcade/internal/ui/game"
	"ssh-arcade/arcade/internal/ui/screen"
	"ssh-arcade/levels"
)

func randomKey(random *rand.Rand) tea.KeyPressMsg {
	const letters = "wasdwasdwasdwasdwasduuuyrzzn1,.[]x"
	switch random.IntN(150) {
	case 0, 1, 2:
		return tea.KeyPressMsg{Code: tea.KeyTab}
	case 3:
		return tea.KeyPressMsg{Code: 'p', Text: "p"}
	}
	letter := rune(letters[random.IntN(len(letters))])
	return tea.KeyPressMsg{Code: letter, Text: string(letter)}
}

// drawLikeATerminal brings a frame up to date, and reports whether a patch was enough.
func drawLikeATerminal(stack *screen.Stack, shown canvas.Canvas) bool {
	var patch canvas.Patch
	patch.Reset(shown.Width(), shown.Height())
	patch.Frame().Fill('?', canvas.Style{}) // what another connection has left
	if !stack.Patch(&patch) {
		stack.Draw(shown)
		return false
	}
	for _, area := range patch.Areas() {
		left, top := area.Origin()
		for y := range area.Height() {
			copy(shown.RowCells(top + y)[left:], area.RowCells(y))
		}
	}
	return true
}

func TestPatchesLeaveWhatAWholeFrameWouldShow(t *testing.T) {
	s, random := newSite(t), rand.New(rand.NewPCG(1, 2))
	s.ok(guest, "whoami")
	eventually(t, "the server to be idle", func() bool { return s.arcade.traffic.Open() == 0 }) // and so set up
	patches, frames := 0, 0
	for _, name := range []string{"classic/1", "classic/2", "tutorial/3", "tutorial/8", "maze/1"} {
		for _, size := range [][2]int{{60, 20}, {80, 24}, {100, 36}, {200, 60}} {
			ctx, cancel := context.WithCancel(t.Context())
			client := s.arcade.backend.Connect("", netip.Addr{})
			leaveLobby := client.EnterLobby()
			stack := screen.NewStack(ctx, client, terminal.Profile{Colors: terminal.Colors256},
				func(c *screen.Context, route screen.Route) screen.Screen { return game.New(c, route.(screen.Game)) })
			played := must(client.Play(ctx, must(levels.ParseID(name))))
			page := stack.Push(screen.Game{Game: played})
			shown := canvas.New(size[0], size[1], nil)
			for step := 0; step < 200 && !played.Phase().Over(); step++ {
				frames++
				if drawLikeATerminal(stack, shown) {
					patches++
				}
				if random.IntN(3) == 0 {
					whole := canvas.New(size[0], size[1], nil)
					stack.Draw(whole)
					if !slices.Equal(whole.Cells(), shown.Cells()) {
						t.Fatalf("%s at %v differs after %d keys", name, size, step)
					}
				}
				page.Uncover() // of any dialog that the last key has opened
				stack.Update(randomKey(random))
			}
			if receipt := played.Receipt(); receipt != nil && receipt.Refusal == nil {
				<-receipt.Stored() // or the next game's panel would change, by a message that nobody delivers here
			}
			stack.Close()
			leaveLobby()
			client.Leave()
			cancel()
		}
	}
	if patches < frames/4 {
		t.Errorf("only %d of %d frames were patches", patches, frames)
	}
}
