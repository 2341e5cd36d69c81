libdaemon_a_SOURCES += \
	daemon/core/show/ghosts.c daemon/core/show/ghosts.h \
	daemon/core/show/show.c daemon/core/show/show.h
