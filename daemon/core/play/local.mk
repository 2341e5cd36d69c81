libdaemon_a_SOURCES += \
	daemon/core/play/attempts.c daemon/core/play/attempts.h \
	daemon/core/play/days.c daemon/core/play/days.h \
	daemon/core/play/fair.c daemon/core/play/fair.h \
	daemon/core/play/illegal.c daemon/core/play/illegal.h \
	daemon/core/play/lane.c daemon/core/play/lane.h \
	daemon/core/play/play.c daemon/core/play/play.h \
	daemon/core/play/results.c daemon/core/play/results.h \
	daemon/core/play/retry.c daemon/core/play/retry.h \
	daemon/core/play/runs.c daemon/core/play/runs.h \
	daemon/core/play/stage.c daemon/core/play/stage.h \
	daemon/core/play/tidings.c daemon/core/play/tidings.h \
	daemon/core/play/track.c daemon/core/play/track.h
