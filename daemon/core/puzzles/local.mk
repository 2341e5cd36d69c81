libdaemon_a_SOURCES += \
	daemon/core/puzzles/arrange.c daemon/core/puzzles/arrange.h \
	daemon/core/puzzles/cache.c daemon/core/puzzles/cache.h \
	daemon/core/puzzles/dailies.c daemon/core/puzzles/dailies.h \
	daemon/core/puzzles/design.c daemon/core/puzzles/design.h \
	daemon/core/puzzles/hanoi_traits.c \
	daemon/core/puzzles/london_traits.c \
	daemon/core/puzzles/puzzle_keys.h \
	daemon/core/puzzles/recipes.c daemon/core/puzzles/recipes.h \
	daemon/core/puzzles/rings_traits.c \
	daemon/core/puzzles/searches.c daemon/core/puzzles/searches.h \
	daemon/core/puzzles/tables.c daemon/core/puzzles/tables.h \
	daemon/core/puzzles/traits.c daemon/core/puzzles/traits.h
