libdaemon_a_SOURCES += \
	daemon/core/player/activity.c daemon/core/player/activity.h \
	daemon/core/player/pace.c daemon/core/player/pace.h \
	daemon/core/player/pending.c daemon/core/player/pending.h \
	daemon/core/player/player.c daemon/core/player/player.h \
	daemon/core/player/refuse.c daemon/core/player/refuse.h \
	daemon/core/player/reply.c daemon/core/player/reply.h \
	daemon/core/player/request.c daemon/core/player/request.h \
	daemon/core/player/storage.c daemon/core/player/storage.h
