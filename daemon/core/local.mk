include daemon/core/records/local.mk
include daemon/core/base/local.mk
include daemon/core/player/local.mk
include daemon/core/account/local.mk
include daemon/core/puzzles/local.mk
include daemon/core/play/local.mk
include daemon/core/learn/local.mk

libdaemon_a_SOURCES += \
	daemon/core/bot.c \
	daemon/core/campaign.c \
	daemon/core/chat.c \
	daemon/core/club.c daemon/core/club.h \
	daemon/core/core.c daemon/core/core.h \
	daemon/core/discipline.c \
	daemon/core/dispatch.c \
	daemon/core/enforce.c daemon/core/enforce.h \
	daemon/core/ghost.c daemon/core/ghost.h \
	daemon/core/handlers.h \
	daemon/core/help.c \
	daemon/core/host.c \
	daemon/core/identity.c \
	daemon/core/join.c \
	daemon/core/life.c daemon/core/life.h \
	daemon/core/moves.c daemon/core/moves.h \
	daemon/core/operator.c daemon/core/operator.h \
	daemon/core/preferences.c \
	daemon/core/race.c daemon/core/race.h \
	daemon/core/race_start.c \
	daemon/core/resume.c \
	daemon/core/review.c \
	daemon/core/room.c daemon/core/room.h \
	daemon/core/room_send.c \
	daemon/core/show.c daemon/core/show.h \
	daemon/core/show_commands.c \
	daemon/core/snapshot.c daemon/core/snapshot.h \
	daemon/core/solo.c daemon/core/solo.h \
	daemon/core/standings.c \
	daemon/core/startup.c daemon/core/startup.h \
	daemon/core/tv.c \
	daemon/core/view.c daemon/core/view.h
