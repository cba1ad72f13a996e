package command

type contestCmds struct{}
