package main

import l "ssh-arcade/levels/internal/mazepack/layout"

var hedgerow = pack{
	"hedgerow", "Hedgerow", "Gardens, burrows and barns, each with more than one good way through.",
	[]recipe{
		{"Left or Right", 93, plan(17, 9, l.Box, l.Winding, 3), extras{}},
		{"Molehill", 725, plan(23, 13, l.Oval, l.Roots, 6), extras{}},
		{"Ploughed Field", 1110, plan(23, 11, l.Box, l.Furrows, 6), extras{}},
		{"Herb Garden", 405, plan(19, 11, l.Box, l.Winding, 2, mirrored), extras{}},
		{"Sweetheart", 1155, plan(29, 21, l.Heart, l.Winding, 2, mirrored), extras{}},
		{"Snail Shell", 949, plan(21, 19, l.Box, l.Spiral, 7), extras{central: true}},
		{"Back Stairs", 291, plan(31, 19, l.Steps, l.Stairs, 9), extras{}},
		{"Doll's House", 1059, plan(25, 19, l.Barn, l.Winding, 5, rooms(4)), extras{}},
		{"Picket Fence", 757, plan(33, 11, l.Box, l.Palings, 7), extras{}},
		{"Badger's Sett", 849, plan(35, 19, l.Oval, l.Caves, 6), extras{}},
		{"Tree Rings", 946, plan(27, 21, l.Box, l.Rings, 9), extras{central: true}},
		{"Knot Garden", 659, plan(35, 21, l.Box, l.Winding, 1, quartered), extras{central: true}},
		{"Ring Road", 552, plan(39, 19, l.Box, l.Bypass, 13), extras{}},
		{"Wicker Basket", 778, plan(37, 19, l.Box, l.Basket, 13), extras{}},
		{"Red Herring", 1114, plan(43, 19, l.Fish, l.Winding, 11), extras{}},
		{"The Manor", 596, plan(47, 25, l.Box, l.Winding, 7, turned, rooms(5)), extras{}},
	},
}

var dairy = pack{
	"dairy", "Dairy", "Collect all the cheese to open the granary. The order is the puzzle.",
	[]recipe{
		{"Three Crumbs", 594, plan(13, 7, l.Box, l.Winding, 3), extras{cheese: 3}},
		{"Cheddar", 530, plan(17, 9, l.Box, l.Furrows, 4), extras{cheese: 3}},
		{"Cottage Cheese", 2, plan(19, 13, l.Barn, l.Winding, 3, mirrored), extras{cheese: 4}},
		{"Crumbly Cheshire", 714, plan(19, 9, l.Box, l.Roots, 5), extras{cheese: 4}},
		{"Wedge of Brie", 162, plan(27, 13, l.Wedge, l.Stairs, 7), extras{cheese: 4}},
		{"Butter Cross", 930, plan(27, 19, l.Cross, l.Winding, 2, quartered), extras{cheese: 6, central: true}},
		{"String Cheese", 778, plan(39, 9, l.Box, l.Furrows, 10), extras{cheese: 6}},
		{"Emmental", 331, plan(27, 13, l.Box, l.Winding, 7, rooms(5)), extras{cheese: 5}},
		{"Wheel of Gouda", 562, plan(21, 17, l.Oval, l.Rings, 7), extras{cheese: 5, central: true}},
		{"Roquefort Caves", 274, plan(31, 15, l.Box, l.Caves, 7), extras{cheese: 7}},
		{"Cheesecloth", 233, plan(31, 19, l.Diamond, l.Basket, 11), extras{cheese: 7}},
		{"The Cheese Board", 106, plan(35, 17, l.Box, l.Bypass, 8, turned, rooms(2)), extras{cheese: 8}},
	},
}

var cellar = pack{
	"cellar", "Cellar", "Dark mazes. Find a way by candlelight, then remember a better one.",
	[]recipe{
		{"Candle End", 956, plan(15, 9, l.Box, l.Winding, 2), extras{sight: 3}},
		{"Coal Hole", 295, plan(19, 11, l.Box, l.Roots, 4), extras{sight: 3}},
		{"Wine Racks", 225, plan(23, 11, l.Box, l.Basket, 6), extras{sight: 3}},
		{"Mirror, Mirror", 213, plan(23, 13, l.Box, l.Winding, 3, mirrored), extras{sight: 3}},
		{"The Well", 100, plan(25, 17, l.Ring, l.Winding, 7), extras{sight: 3}},
		{"Floorboards", 73, plan(27, 13, l.Box, l.Furrows, 8), extras{sight: 2}},
		{"Box Rooms", 212, plan(29, 15, l.Box, l.Winding, 7, rooms(5)), extras{sight: 4}},
		{"Cobweb", 241, plan(23, 19, l.Box, l.Rings, 8), extras{sight: 3, central: true}},
		{"Moth", 92, plan(35, 19, l.Butterfly, l.Stairs, 5, mirrored), extras{sight: 4}},
		{"Glow-worm Grotto", 127, plan(35, 17, l.Oval, l.Caves, 6), extras{sight: 3}},
		{"The Undercroft", 76, plan(37, 19, l.Box, l.Basket, 7, turned, rooms(2)), extras{sight: 2}},
	},
}

var tomcat = pack{
	"tomcat", "Tomcat", "The cat moves when you do, and guards the shortest way. Lead it astray.",
	[]recipe{
		{"Kitten", 3174, plan(13, 7, l.Box, l.Winding, 3), extras{cat: true}},
		{"Table Legs", 39, plan(15, 9, l.Box, l.Palings, 4), extras{cat: true}},
		{"Cat Flap", 122, plan(17, 11, l.Box, l.Winding, 4, rooms(2)), extras{cat: true}},
		{"Cat's Cradle", 291, plan(23, 13, l.Box, l.Winding, 2, quartered), extras{cat: true}},
		{"Hot Tin Roof", 521, plan(23, 13, l.Barn, l.Stairs, 6), extras{cat: true}},
		{"Catnip", 194, plan(19, 9, l.Box, l.Roots, 5), extras{cat: true}},
		{"Whiskers", 300, plan(19, 11, l.Box, l.Stairs, 2, mirrored), extras{cat: true}},
		{"Lion's Den", 633, plan(27, 15, l.Oval, l.Caves, 6), extras{cat: true}},
		{"Ball of Wool", 1037, plan(19, 15, l.Oval, l.Rings, 6), extras{cat: true, central: true}},
		{"Alley Cat", 694, plan(31, 11, l.Box, l.Basket, 8), extras{cat: true}},
		{"Fish Bones", 624, plan(31, 15, l.Fish, l.Winding, 7), extras{cat: true}},
		{"Nine Lives", 1048, plan(31, 17, l.Box, l.Bypass, 10, rooms(2)), extras{cat: true}},
	},
}

var midnight = pack{
	"midnight", "Midnight", "Cheese, cat and darkness, two at a time and then all at once.",
	[]recipe{
		{"Bait", 675, plan(13, 9, l.Box, l.Winding, 4), extras{cheese: 2, cat: true}},
		{"Midnight Snack", 460, plan(17, 9, l.Box, l.Winding, 4), extras{cheese: 3, sight: 3}},
		{"Green Eyes", 272, plan(19, 9, l.Box, l.Winding, 5), extras{cat: true, sight: 4}},
		{"Kitchen Raid", 83, plan(19, 11, l.Box, l.Winding, 6, rooms(3)), extras{cheese: 3, cat: true}},
		{"Truffle Hunt", 664, plan(23, 13, l.Oval, l.Roots, 6), extras{cheese: 4, sight: 3}},
		{"Bad Luck", 87, plan(27, 15, l.Horseshoe, l.Winding, 7), extras{cat: true, sight: 4}},
		{"Round and Round", 231, plan(19, 15, l.Box, l.Spiral, 8), extras{cheese: 3, cat: true, central: true}},
		{"Night Market", 764, plan(27, 13, l.Box, l.Palings, 4, mirrored, rooms(2)), extras{cheese: 5, sight: 4}},
		{"Diamond Heist", 732, plan(27, 17, l.Diamond, l.Stairs, 4, turned), extras{cheese: 4, cat: true}},
		{"Three Blind Mice", 716, plan(19, 11, l.Box, l.Basket, 6), extras{cheese: 3, cat: true, sight: 4}},
		{"The Stroke of Twelve", 794, plan(27, 17, l.Ring, l.Winding, 9), extras{cheese: 4, cat: true, sight: 5}},
	},
}
