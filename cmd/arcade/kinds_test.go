package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheCommandsKnowEveryKindOfMaze(t *testing.T) {
	text, _, err := runLevelCommand(t, &mazeNewCmd{}, "", "--with=cat,dark,cheese", "--seed=1")
	if err != nil || !strings.HasPrefix(text, "Dark: 4\n") {
		t.Fatalf("got %q, %v", text, err)
	}
	if got, _, _ := runLevelCommand(t, &checkCmd{}, text, "-"); !strings.Contains(got, "(dark, cheese, cat)") {
		t.Errorf("check printed %q", got)
	}

	path := filepath.Join(t.TempDir(), "ring.txt")
	if err := os.WriteFile(path, []byte("oM...\n.###C\n....G\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for route, want := range map[string]string{
		"lddrrrr": "won after 7", "rr": "lost after 2 moves and 0 pushes (caught)",
	} {
		if got, _, err := runLevelCommand(t, &verifyCmd{}, route, path); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("verify %s: %q, %v", route, got, err)
		}
	}
	if got, _, _ := runLevelCommand(t, &solveCmd{}, "", path); !strings.Contains(got, "lddrrrr") {
		t.Errorf("solve printed %q", got)
	}
	if _, got, _ := runLevelCommand(t, &checkCmd{}, "M..C.G\n", "-"); !strings.Contains(got, "safe from the cat") {
		t.Errorf("check said %q", got)
	}
}
