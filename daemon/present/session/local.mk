libdaemon_a_SOURCES += \
	daemon/present/session/asking_mode.c daemon/present/session/asking_mode.h \
	daemon/present/session/input.c daemon/present/session/input.h \
	daemon/present/session/line.c daemon/present/session/line.h \
	daemon/present/session/machine_mode.c \
	daemon/present/session/mode.h \
	daemon/present/session/output.c daemon/present/session/output.h \
	daemon/present/session/paste.c daemon/present/session/paste.h \
	daemon/present/session/prompt.c daemon/present/session/prompt.h \
	daemon/present/session/queue.c daemon/present/session/queue.h \
	daemon/present/session/screen_mode.c daemon/present/session/screen_mode.h \
	daemon/present/session/session.c daemon/present/session/session.h \
	daemon/present/session/spare.c daemon/present/session/spare.h \
	daemon/present/session/state.h \
	daemon/present/session/terminal.c daemon/present/session/terminal.h \
	daemon/present/session/text_mode.c \
	daemon/present/session/visitor.c daemon/present/session/visitor.h
