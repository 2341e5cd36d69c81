libdaemon_a_SOURCES += \
	daemon/core/race/bot.c daemon/core/race/bot.h \
	daemon/core/race/club.c daemon/core/race/club.h \
	daemon/core/race/countdown.c daemon/core/race/countdown.h \
	daemon/core/race/describe.c daemon/core/race/describe.h \
	daemon/core/race/ghost_runs.c daemon/core/race/ghost_runs.h \
	daemon/core/race/leave.c daemon/core/race/leave.h \
	daemon/core/race/lock.c daemon/core/race/lock.h \
	daemon/core/race/onlooker.c daemon/core/race/onlooker.h \
	daemon/core/race/quick.c daemon/core/race/quick.h \
	daemon/core/race/race.c daemon/core/race/race.h \
	daemon/core/race/racer.c daemon/core/race/racer.h \
	daemon/core/race/racing.c daemon/core/race/racing.h \
	daemon/core/race/rated.c daemon/core/race/rated.h \
	daemon/core/race/settle.c daemon/core/race/settle.h \
	daemon/core/race/sprint_score.c daemon/core/race/sprint_score.h \
	daemon/core/race/sprinting.c daemon/core/race/sprinting.h \
	daemon/core/race/talk.c daemon/core/race/talk.h
