libdaemon_a_SOURCES += \
	daemon/core/player/pace.c daemon/core/player/pace.h \
	daemon/core/player/pending.c daemon/core/player/pending.h
