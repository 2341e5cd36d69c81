libdaemon_a_SOURCES += \
	daemon/ops/banner.c daemon/ops/banner.h \
	daemon/ops/check.c daemon/ops/check.h \
	daemon/ops/commands.c daemon/ops/commands.h \
	daemon/ops/control.c daemon/ops/control.h \
	daemon/ops/data.c daemon/ops/data.h \
	daemon/ops/listener.c daemon/ops/listener.h \
	daemon/ops/metrics.c daemon/ops/metrics.h \
	daemon/ops/notify.c daemon/ops/notify.h \
	daemon/ops/reload.c daemon/ops/reload.h \
	daemon/ops/server.c daemon/ops/server.h \
	daemon/ops/status.c daemon/ops/status.h \
	daemon/ops/unit.c daemon/ops/unit.h

include protocol/control/local.mk
include clients/ctl/local.mk
