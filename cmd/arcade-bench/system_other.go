//go:build !linux

package main

import (
	"errors"
	"os/exec"
)

var errNotLinux = errors.New("measuring needs Linux, to give each process its core and read what it uses")

type cores struct{ server, clients int }

func claimCores() (cores, error)          { return cores{}, errNotLinux }
func (cores) startServer(*exec.Cmd) error { return errNotLinux }
func usageOf(int) (usage, error)          { return usage{}, errNotLinux }
