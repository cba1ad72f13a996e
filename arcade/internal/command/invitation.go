package command

type invitationCmds struct{}
