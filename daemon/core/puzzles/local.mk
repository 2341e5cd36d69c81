libdaemon_a_SOURCES += \
	daemon/core/puzzles/dailies.c daemon/core/puzzles/dailies.h \
	daemon/core/puzzles/design.c daemon/core/puzzles/design.h \
	daemon/core/puzzles/puzzle_keys.h \
	daemon/core/puzzles/recipes.c daemon/core/puzzles/recipes.h \
	daemon/core/puzzles/tables.c daemon/core/puzzles/tables.h
