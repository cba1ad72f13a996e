package main

import (
	"errors"
	"strings"
	"testing"
)

func TestConvertOneLevel(t *testing.T) {
	stdout, stderr, err := runLevelCommand(t, &convertCmd{}, "", oneBadLevel, "--to", "xsb", "--level", "1")
	if want := "; First\n#####\n#@# #\n#   #\n# $.#\n#####\n"; stdout != want || stderr != "" || err != nil {
		t.Errorf("got %q, stderr %q and error %v", stdout, stderr, err)
	}
}

func TestConvertWritesGoodLevelsAndFails(t *testing.T) {
	stdout, stderr, err := runLevelCommand(t, &convertCmd{}, "", oneBadLevel, "--to", "sok")
	if strings.Count(stdout, "Title: ") != 2 || !strings.Contains(stderr, ":9: ") || !errors.Is(err, errReported) {
		t.Errorf("got %q, stderr %q and error %v", stdout, stderr, err)
	}
}

func TestConvertMazeToBinaryAndBack(t *testing.T) {
	const text = "Title: Shut\nTime: 40\nM.#\n.#G\n"
	binary, _, err := runLevelCommand(t, &convertCmd{}, text, "-", "--to", "maze")
	if err != nil || !strings.HasPrefix(binary, "\x89MAZE") {
		t.Fatalf("got %q and error %v", binary, err)
	}
	if again, _, err := runLevelCommand(t, &convertCmd{}, binary, "-", "--to", "text"); again != text || err != nil {
		t.Errorf("got %q and error %v", again, err)
	}
}

func TestConvertRefusesWhatAFormatCannotHold(t *testing.T) {
	for format, cause := range map[string]string{"maze": "--level", "xsb": "level 1 is a maze"} {
		stdout, _, err := runLevelCommand(t, &convertCmd{}, "M.G\n\nG.M\n", "-", "--to", format)
		if stdout != "" || err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %q and error %v, want %q", format, stdout, err, cause)
		}
	}
}
