package command

type adminModerationCmds struct{}
