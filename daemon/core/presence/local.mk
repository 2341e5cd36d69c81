libdaemon_a_SOURCES += \
	daemon/core/presence/deletion.c daemon/core/presence/deletion.h \
	daemon/core/presence/enforce.c daemon/core/presence/enforce.h \
	daemon/core/presence/evict.c daemon/core/presence/evict.h \
	daemon/core/presence/greeting.c daemon/core/presence/greeting.h \
	daemon/core/presence/identity.c daemon/core/presence/identity.h \
	daemon/core/presence/names.c daemon/core/presence/names.h \
	daemon/core/presence/presence.c daemon/core/presence/presence.h
