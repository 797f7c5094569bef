# The kit has laws: things that are true of every right solution, tried on hundreds of patterns.
# This file lets them call your code, whatever its design.
# In a property-first round the laws are your tests, so start here. In any other, this can wait.
#
# Uncomment a function, and make it translate to and from your own design. One is enough.
# The watcher then shows a line for the laws, and the kata:verify command draws what went wrong.

# import life

# Is a cell alive in the next generation, given its state and its number of live neighbors?
#
# def lives(alive, neighbors):
#     return …

# The live cells of the next generation, in any order, given those of this one.
# A cell is (x, y). Both are whole numbers, and may be negative.
#
# def next(cells):
#     return …

# Only if your world has edges: x then runs from 0 to width - 1, and y from 0 to height - 1.
# What becomes of a cell on the edge is up to you. The laws check every cell inside the edge.
# Keep it oblong, so that a mix-up of x and y shows. If your design takes any size, give a list
# of both ways around, 12 by 9 and 9 by 12. `next` then gets the size as its last argument.
#
# size = {"width": 12, "height": 9}
