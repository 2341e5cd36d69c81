libdaemon_a_SOURCES += \
	daemon/core/season/cup.c daemon/core/season/cup.h \
	daemon/core/season/record.c daemon/core/season/record.h \
	daemon/core/season/saving.c daemon/core/season/saving.h \
	daemon/core/season/sheet.c daemon/core/season/sheet.h \
	daemon/core/season/standings.c daemon/core/season/standings.h
