package levels

import (
	"fmt"
	"strconv"
	"strings"

	"ssh-arcade/levels/levelfile"
)

// ID names a level by its pack and its number, which counts from 1.
type ID struct {
	Pack   string
	Number int
}

// ParseID reads a name such as classic/2, in either letter case.
func ParseID(name string) (ID, error) {
	pack, digits, _ := strings.Cut(strings.ToLower(strings.TrimSpace(name)), "/")
	number, err := strconv.ParseUint(digits, 10, strconv.IntSize-1)
	switch shown := levelfile.CleanText(name); {
	case pack == "" || strings.Trim(pack, nameCharacters) != "" || digits == "" || strings.Trim(digits, decimal) != "":
		return ID{}, fmt.Errorf("%q is not a level name: use PACK/NUMBER, such as classic/1", shown)
	case err != nil:
		return ID{}, fmt.Errorf("%q is not a level name: the number is too large", shown)
	case number == 0:
		return ID{}, fmt.Errorf("%q is not a level name: levels count from 1", shown)
	}
	return ID{pack, int(number)}, nil
}

// String returns the name that ParseID reads.
func (id ID) String() string { return id.Pack + "/" + strconv.Itoa(id.Number) }
