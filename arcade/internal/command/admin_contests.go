package command

type adminContestsCmds struct{}
