package command

type adminHostCmds struct{}
