package main

// tutorial has one idea to a level. The first three boards and Off the Goal are
// model-designed; the rest were picked from the generator's two-box levels.
var tutorial = []recipe{
	{title: "Push", board: `
########
#@ $  .#
########`},
	{title: "Walk Round", board: `
######
#    #
#@$  #
###  #
  #. #
  ####`},
	{title: "Corners Are Fatal", board: `
#######
# $@ .#
#   ###
#####`},
	{title: "Make Way", board: `
######
#+$  #
##$  #
 # ###
 #.#
 ###`},
	{title: "Away from the Goal", board: `
      ###
      #.#
   #### #
####  $ #
#+$     #
#########`},
	{title: "Order Matters", board: `
#######
# $.  #
# @$  #
#.  ###
#####`},
	{title: "Off the Goal", board: `
  ###
###.#
#  $####
#    *@#
########`},
	{title: "Past the Goal", board: `
#########
#    .$@#
#  #$## #
#.      #
#########`},
	{title: "Park a Box", board: `
####
#  #####
#@   $ #
#.$   .#
########`},
}
