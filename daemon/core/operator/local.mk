libdaemon_a_SOURCES += \
	daemon/core/operator/discipline.c daemon/core/operator/discipline.h \
	daemon/core/operator/invitations.c daemon/core/operator/invitations.h \
	daemon/core/operator/keeping.c daemon/core/operator/keeping.h \
	daemon/core/operator/members.c daemon/core/operator/members.h \
	daemon/core/operator/operator.c daemon/core/operator/operator.h \
	daemon/core/operator/order.c daemon/core/operator/order.h \
	daemon/core/operator/rooms.c daemon/core/operator/rooms.h
