package main

import (
	"bytes"
	"fmt"
	"strings"

	"ssh-arcade/games/grid"
)

const (
	// longestRun is the most moves that a server takes in one run.
	longestRun = 100_000
	// hallWin wins any hall from its start.
	hallWin = "D"
	// hallRun is the moves from one end of a hall to the other.
	hallRun = grid.MaxSide - 3
	// classicWin is the solution of classic/2.
	classicWin = nearWin + "D"
)

// padded puts steps to the right and back before a route, to make about a number of moves and no more.
func padded(route string, moves int) string {
	return fmt.Sprintf("%d(rl)%s", (moves-len(route))/2, route)
}

// room is an empty board. Its last row of floor spells a serial number in walls, so that no two are alike.
func room(width, height, serial int) [][]byte {
	board := make([][]byte, height)
	for y := range board {
		board[y] = []byte("#" + strings.Repeat(" ", width-2) + "#")
	}
	board[0], board[height-1] = bytes.Repeat([]byte("#"), width), bytes.Repeat([]byte("#"), width)
	for x := 1; serial > 0; x, serial = x+1, serial/2 {
		board[height-2][x] = " #"[serial%2]
	}
	return board
}

func boardText(board [][]byte) string { return string(bytes.Join(board, []byte("\n"))) + "\n" }

// hall is a Sokoban level whose top row is free to run along, and which one
// push wins. With a spacing above zero, it is full of boxes that are on goals.
func hall(width, height, spacing, serial int) string {
	board := room(width, height, serial)
	board[1][1], board[2][1], board[3][1] = '@', '$', '.'
	for y := 8; spacing > 0 && y < height-4; y += spacing {
		for x := 4; x < width-4; x += spacing {
			board[y][x] = '*'
		}
	}
	return boardText(board)
}

// withSolution makes a file of a level and the route that proves it.
func withSolution(level, route string) string { return level + "Solution\n" + route + "\n" }

// field is a maze with next to no walls, and so with the most routes.
func field(width, height, serial int) string {
	board := room(width, height, serial)
	board[1][1], board[height-3][width-2] = 'M', 'G'
	return strings.ReplaceAll(boardText(board), " ", ".")
}
