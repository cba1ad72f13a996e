//go:build !linux

package main

import (
	"errors"
	"os/exec"
	"syscall"
)

var errNotLinux = errors.New("measuring needs Linux, to give each process its core and read what it uses")

type cores struct{ server, clients int }

func claimCores() (cores, error)          { return cores{}, errNotLinux }
func (cores) startServer(*exec.Cmd) error { return errNotLinux }
func usageOf(int) (usage, error)          { return usage{}, errNotLinux }
func capMemory(int, int) error            { return errNotLinux }

func narrowSocket(_, _ string, _ syscall.RawConn) error { return errNotLinux }
