libdaemon_a_SOURCES += \
	daemon/core/operator/discipline.c daemon/core/operator/discipline.h \
	daemon/core/operator/moderation.c daemon/core/operator/moderation.h \
	daemon/core/operator/operator.c daemon/core/operator/operator.h \
	daemon/core/operator/order.c daemon/core/operator/order.h
