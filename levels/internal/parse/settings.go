package parse

import (
	"cmp"
	"regexp"
	"strconv"
	"time"

	"ssh-arcade/games/maze"
)

// settings are what a maze's Time and Dark lines say. Each is zero without its line.
type settings struct {
	limit time.Duration
	dark  int
}

func settingsOf(f *fields) (settings, *Fault) {
	limit, badLimit := timeLimit(f[timeKey])
	dark, badDark := darkRadius(f[darkKey])
	return settings{limit, dark}, cmp.Or(badLimit, badDark)
}

func darkRadius(n note) (int, *Fault) {
	if n.line == 0 {
		return 0, nil
	}
	radius, err := strconv.Atoi(n.text)
	if err != nil || radius < 1 || radius > maze.MaxDark {
		return 0, faultAt(n.line, "the dark radius %q is not a whole number from 1 to %d",
			CleanText(n.text), maze.MaxDark)
	}
	return radius, nil
}

var secondsPattern = regexp.MustCompile(`(?i)^(\d+)(?:\.0+)? ?(?:s|secs?|seconds?)?$`)

func timeLimit(n note) (time.Duration, *Fault) {
	if n.line == 0 {
		return 0, nil
	}
	const most = int(maze.MaxLimit / time.Second)
	if match := secondsPattern.FindStringSubmatch(n.text); match != nil {
		if seconds, err := strconv.Atoi(match[1]); err == nil && seconds >= 1 && seconds <= most {
			return time.Duration(seconds) * time.Second, nil
		}
	}
	return 0, faultAt(n.line, "the time limit %q is not a whole number of seconds from 1 to %d",
		CleanText(n.text), most)
}
