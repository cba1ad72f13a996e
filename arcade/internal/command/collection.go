package command

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"ssh-arcade/arcade/internal/backend"
	"ssh-arcade/levels"
)

// maxCollection is the size of the largest file of solutions.
const maxCollection = 1 << 20

// packNamed returns the pack that an argument names, unless it is a level.
func packNamed(argument string) (pack string, is bool) {
	return strings.ToLower(strings.TrimSpace(argument)), !strings.Contains(argument, "/")
}

func (env *Env) download(pack string) backend.Download {
	return backend.Download{Pack: pack, To: env.Stdout, LeftOut: func(reason error) {
		fmt.Fprintf(env.Stderr, "arcade: warning: left out %s\n", printable(reason.Error()))
	}}
}

type reportJSON struct {
	Pack      string `json:"pack"`
	Entered   int    `json:"entered"`
	Bettered  int    `json:"bettered"`
	Unchanged int    `json:"unchanged"`
	Skipped   int    `json:"skipped"`
	Failed    int    `json:"failed"`
	// Unsolved counts the boards that came without a route.
	Unsolved  int           `json:"unsolved"`
	Solutions []outcomeJSON `json:"solutions"`
}

type outcomeJSON struct {
	Line   int          `json:"line"`
	Title  string       `json:"title,omitempty"`
	Level  string       `json:"level,omitempty"`
	Result backend.Fate `json:"result"`
	Moves  int          `json:"moves,omitempty"`
	Pushes int          `json:"pushes,omitempty"`
	Reason string       `json:"reason,omitempty"`
}

func reportOf(pack string, report backend.Report) reportJSON {
	count := map[backend.Fate]int{}
	var list []outcomeJSON
	for _, o := range report.Outcomes {
		row := outcomeJSON{Line: o.Line, Title: o.Title, Result: o.Fate, Moves: o.Score.Moves, Pushes: o.Score.Pushes}
		if o.Level != (levels.ID{}) {
			row.Level = o.Level.String()
		}
		if o.Reason != nil {
			row.Reason = printable(o.Reason.Error())
		}
		count[o.Fate]++
		list = append(list, row)
	}
	return reportJSON{
		Pack: pack, Entered: count[backend.Entered], Bettered: count[backend.Bettered],
		Unchanged: count[backend.Unchanged], Skipped: count[backend.Skipped], Failed: count[backend.Failed],
		Unsolved: report.Unsolved, Solutions: list,
	}
}

// runPack prints its report whatever became of the routes, and then fails if any of them did.
func (c *submitCmd) runPack(env *Env, pack string) error {
	outcomes, err := env.SubmitPack(env.Ctx, backend.Submission{
		Pack: pack, Encoding: c.Encoding, Read: func() ([]byte, error) { return env.readUpTo(maxCollection) },
	})
	if err != nil {
		return err
	}
	report := reportOf(pack, outcomes)
	if c.JSON {
		err = env.printJSON(report)
	} else {
		err = env.printReport(report, outcomes.Outcomes)
	}
	if err == nil && report.Failed > 0 {
		err = fmt.Errorf("%d of %d failed; the report says why", report.Failed, len(report.Solutions))
	}
	return err
}

func (env *Env) printReport(report reportJSON, outcomes []*backend.Outcome) error {
	rows := [][]string{{"LINE", "LEVEL", "RESULT", ""}}
	for i, s := range report.Solutions {
		level := s.Level
		if level == "" && s.Title != "" {
			level = `"` + ansi.Truncate(s.Title, 16, "…") + `"`
		}
		rows = append(rows, []string{
			strconv.Itoa(s.Line), cmp.Or(level, "-"), string(s.Result), cmp.Or(s.Reason, spellRoute(outcomes[i].Score)),
		})
	}
	if err := env.printTable(rows); err != nil {
		return err
	}
	summary := fmt.Sprintf("%d entered, %d bettered, %d unchanged, %d skipped, %d failed.\n",
		report.Entered, report.Bettered, report.Unchanged, report.Skipped, report.Failed)
	if report.Unsolved > 0 {
		summary += fmt.Sprintf("Boards without a solution: %d.\n", report.Unsolved)
	}
	if report.Entered+report.Bettered > 0 {
		summary += "Submitted runs are on the assisted boards.\n"
	}
	return env.printf("\n%s", summary)
}
