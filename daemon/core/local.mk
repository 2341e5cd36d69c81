include daemon/core/records/local.mk
include daemon/core/base/local.mk
include daemon/core/player/local.mk
include daemon/core/account/local.mk
include daemon/core/puzzles/local.mk
include daemon/core/play/local.mk
include daemon/core/room/local.mk
include daemon/core/show/local.mk
include daemon/core/solo/local.mk
include daemon/core/race/local.mk
include daemon/core/season/local.mk
include daemon/core/modes/local.mk
include daemon/core/presence/local.mk
include daemon/core/view/local.mk
include daemon/core/commands/local.mk
include daemon/core/operator/local.mk

libdaemon_a_SOURCES += \
	daemon/core/core.c daemon/core/core.h \
	daemon/core/dispatch.c daemon/core/dispatch.h \
	daemon/core/snapshot.c daemon/core/snapshot.h \
	daemon/core/startup.c daemon/core/startup.h
